//! One board of a Duel, with its shot clock and what waits to land on it.

use heapless::Vec;

use super::spread::Perches;
use super::{Attack, MOST_LANDING, MOST_WAITING, Report, SHOT_CLOCK, Throw};
use crate::bough::basket::{Basket, BasketGame, Controls, Handling, Impact, ShotEvent};
use crate::bough::{Board, Game, Grown, Input, MIN_WIDTH, Overgrowth, Pace, Piece, ROWS, Thicket};
use crate::versus::{MAX_HANDICAP, fingerprint};
use crate::{Character, Fruit, FruitSet, Rng, Verdict};

const PLAIN_PACE: Pace = Pace::Rampant;
/// With baskets the other side does more of the filling, and fewer kinds make for large picks and streaks.
const PACE: Pace = Pace::Growing;

/// One player's half of a [`Duel`](super::Duel).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    thicket: Thicket,
    /// As it was when the last shot left, for the kinds of what that brings down.
    board_at_shot: Board,
    kinds_at_shot: FruitSet,
    /// In the order in which they will land.
    waiting: Vec<Fruit, MOST_WAITING>,
    our_throw: Throw,
    /// In [`Throw::PARTS`], what is left over of the last throw.
    spare: u8,
    their_throw: Throw,
    /// A count of the pieces that have landed. It wraps.
    landed: u8,
    scatter: Rng,
    clock: u16,
}

impl Side {
    pub(super) fn plain(number: u16, handicap: u8) -> Self {
        Self::new(start(PLAIN_PACE, number, handicap).into(), [Throw::PLAIN; 2])
    }

    /// The `characters` are this side's, and the other's.
    pub(super) fn with_basket(number: u16, handicap: u8, characters: [Character; 2]) -> Self {
        let thicket = Thicket::with_basket(start(PACE, number, handicap), Basket::new(characters[0]));
        Self::new(thicket, characters.map(Throw::of))
    }

    fn new(thicket: Thicket, [our_throw, their_throw]: [Throw; 2]) -> Self {
        Self {
            board_at_shot: thicket.game().board().clone(),
            kinds_at_shot: thicket.game().kinds(),
            scatter: Rng::new(thicket.number().into()),
            thicket,
            waiting: Vec::new(),
            our_throw,
            spare: 0,
            their_throw,
            landed: 0,
            clock: SHOT_CLOCK,
        }
    }

    /// Its board, its sling and its score.
    pub fn game(&self) -> &Game {
        self.thicket.game()
    }

    /// By the Plain rules it has no basket.
    pub fn basket_game(&self) -> &BasketGame {
        self.thicket.basket_game()
    }

    /// Until the next row is due.
    pub fn frames_to_row(&self) -> u16 {
        self.thicket.frames_to_row()
    }

    /// Thrown fruit that lands after this side's next shots, unless it is cancelled.
    pub fn waiting(&self) -> &[Fruit] {
        &self.waiting
    }

    /// The same, as the pieces that it will land as.
    pub fn waiting_pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.waiting
            .iter()
            .zip(usize::from(self.landed)..)
            .map(|(&fruit, at)| self.their_throw.piece(at, fruit))
    }

    /// The frames that are left of the [`SHOT_CLOCK`].
    pub fn clock(&self) -> u16 {
        self.clock
    }

    pub(super) fn frames(&self) -> u32 {
        self.thicket.frames()
    }

    pub(super) fn has_lost(&self) -> bool {
        self.thicket.is_over()
    }

    pub(super) fn control(&mut self, Controls { sling, gift }: Controls) -> Handling {
        let sling = Input { shoot: sling.shoot || self.clock == 0, ..sling };
        let handling = self.thicket.steer(Controls { sling, gift });
        if handling.sling.shot {
            self.clock = SHOT_CLOCK;
            self.board_at_shot.clone_from(self.thicket.game().board());
            self.kinds_at_shot = self.game().kinds();
        }
        handling
    }

    pub(super) fn advance(&mut self) -> (Option<ShotEvent>, Option<Grown>) {
        self.clock = self.clock.saturating_sub(1);
        self.thicket.advance()
    }

    /// Fills in what follows from the report's event. Gives what is left to throw, after the attack has cancelled what
    /// it can.
    pub(super) fn follow_up(&mut self, report: &mut Report) -> Vec<Fruit, MOST_WAITING> {
        let Some(impact) = report.event.as_ref().and_then(ShotEvent::impact) else { return Vec::new() };
        report.attack = self.attack(impact);
        let cancelled = report.attack.total().min(self.waiting.len());
        report.cancelled = cancelled as u8;
        self.waiting.truncate(self.waiting.len() - cancelled);
        let parts = (report.attack.total() - cancelled) * self.our_throw.heft() + usize::from(self.spare);
        self.spare = (parts % Throw::PARTS) as u8;
        let thrown = self.gather(impact, cancelled, parts / Throw::PARTS);
        report.thrown = thrown.len() as u8;
        if !self.waiting.is_empty() && !self.has_lost() {
            self.pelt(report);
        }
        thrown
    }

    pub(super) fn receive(&mut self, thrown: &[Fruit]) {
        thrown.iter().for_each(|&fruit| _ = self.waiting.push(fruit));
    }

    fn attack(&self, impact: &Impact) -> Attack {
        let Some(basket) = self.basket_game().basket() else { return Attack::of_windfall(&impact.harvest) };
        let has_emptied = self.game().verdict() == Some(Verdict::Won);
        Attack::of(&impact.harvest, impact.is_gift(), impact.bounced, basket.streak(), has_emptied)
    }

    /// The windfall goes first, in its own kinds. The rest is of any kind that was on the board.
    fn gather(&mut self, impact: &Impact, cancelled: usize, count: usize) -> Vec<Fruit, MOST_WAITING> {
        let (board, count) = (&self.board_at_shot, count.min(MOST_WAITING));
        let windfall = impact.harvest.windfall.iter().filter_map(|cell| board.get(cell)?.fruit());
        let mut thrown: Vec<_, MOST_WAITING> = windfall.skip(cancelled).take(count).collect();
        if thrown.len() < count {
            let kinds: Vec<_, { Fruit::ALL.len() }> = self.kinds_at_shot.iter().collect();
            thrown.extend((thrown.len()..count).map(|_| kinds[self.scatter.below(kinds.len())]));
        }
        thrown
    }

    fn pelt(&mut self, report: &mut Report) {
        let game = self.thicket.basket_game_mut().game_mut();
        let mut perches = Perches::new(self.their_throw.spread(), game.board());
        for fruit in self.waiting.drain(..self.waiting.len().min(MOST_LANDING)) {
            let piece = self.their_throw.piece(self.landed.into(), fruit);
            self.landed = self.landed.wrapping_add(1);
            if let Some(cell) = perches.choose(&mut self.scatter) {
                game.hang(cell, piece);
                perches.update(game.board(), cell);
                report.pelted.extend([(cell, piece)]);
            }
        }
        report.eaten = game.refresh_hand();
    }

    /// What a fingerprint covers by any rules.
    pub(super) fn plain_state(&self) -> impl Iterator<Item = u32> {
        let game = self.game();
        let rows = (0..ROWS).map(|row| u32::from(game.board().filled().row_bits(row)));
        let hand = [game.loaded(), game.next()].map(|fruit| fruit.map_or(9, |fruit| fruit as u32));
        rows.chain(hand).chain([
            game.score(),
            game.aim().degrees() as u32,
            self.clock.into(),
            self.waiting.len() as u32,
        ])
    }

    /// Adds what only a game with a basket has to a fingerprint.
    pub(super) fn hash_basket_state(&self, hash: u32) -> u32 {
        let game = self.basket_game();
        let Some(basket) = game.basket() else { return hash };
        let counts = [basket.character() as u8, basket.windfall(), basket.streak(), self.landed];
        let more = [basket.is_loaded().into(), game.gift_in_the_air().is_some().into(), self.spare, 0];
        let mut scatter = self.scatter;
        fingerprint([hash, u32::from_le_bytes(counts), u32::from_le_bytes(more), scatter.next_u32()])
    }
}

fn start(pace: Pace, number: u16, handicap: u8) -> Overgrowth {
    let mut start = Overgrowth::with_width(MIN_WIDTH, pace, number);
    start.handicap(handicap.min(MAX_HANDICAP));
    start
}
