//! The [simple player](SimplePlayer), with an eye for twists. How much a twist matters is measured by shutting that eye.

use alloc::vec::Vec;

use super::{Happening, Twist, TwistGame, Visitor};
use crate::Verdict;
use crate::bough::basket::Turn;
use crate::bough::simple_player::{PATIENCE, WOBBLE, appeal};
use crate::bough::{Aim, Board, CellSet, GiftPlayer, Move, Piece, SimplePlayer, Spending, Survey, Target};

/// What a turn is worth for each piece that it takes. A pair is worth half, and an easy shot a little.
const PIECE: i32 = 200;
/// And for each tenth of a shot by which it brings the twists' goal nearer.
const WORK: i32 = 100;
const WIN: i32 = 100 * PIECE;
/// A gift is kept unless it does as much as taking this many pieces would, or the grass is near.
const GIFT: i32 = 6 * PIECE;

/// What a player takes no notice of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blindness {
    /// It plays as if the round did not have this one.
    Twist(Twist),
    /// It plays as if nobody had come.
    Visitor,
}

impl Blindness {
    /// All that can be ignored in a game.
    pub fn all_for(game: &TwistGame) -> impl Iterator<Item = Self> + '_ {
        game.twists.kinds().map(Self::Twist).chain(game.visit.as_ref().map(|_| Self::Visitor))
    }
}

/// It tries each shot in its head, one turn deep, and its hand is as unsteady as the simple player's. In a plain round
/// it is a [`GiftPlayer`] that spends well.
pub struct HeedingPlayer {
    hand: SimplePlayer,
    plain: GiftPlayer,
    blindness: Option<Blindness>,
}

/// A turn, what it is worth in a plain round, and what the twists add.
struct Choice {
    turn: Turn,
    width: u8,
    plain: i32,
    twists: i32,
}

impl HeedingPlayer {
    /// The seed is for its wobble. Without a `blindness`, it heeds everything.
    pub fn new(seed: u32, blindness: Option<Blindness>) -> Self {
        Self { hand: SimplePlayer::new(seed), plain: GiftPlayer::new(seed, Spending::Well), blindness }
    }

    /// Plays to the end, and says whether it won.
    pub fn play_out(&mut self, game: &mut TwistGame) -> bool {
        while game.verdict().is_none() && game.game().shots() < PATIENCE {
            game.play(self.choose(game));
        }
        game.verdict() == Some(Verdict::Won)
    }

    /// Its next turn, with the wobble in the aim.
    pub fn choose(&mut self, game: &TwistGame) -> Turn {
        if game.twists.is_plain() {
            return self.plain.choose(&game.game);
        }
        let believed = game.as_seen_with(self.blindness);
        let targets = match self.blindness {
            Some(Blindness::Twist(Twist::Twigs)) => believed.targets_but_backs(),
            _ => believed.targets(),
        };
        let work = believed.work_left();
        let mut choices: Vec<_> =
            believed.turns_at(&targets).filter_map(|it| believed.weigh(it.0, it.1, work)).collect();
        // A shot that goes astray does about what the usual one does.
        choices.sort_by_key(|choice| choice.twists);
        let usual = choices.get(choices.len() / 2).map_or(0, |choice| choice.twists);
        let worth = |choice: &&Choice| choice.plain + with_chance(choice.twists - usual, choice.width);
        let turn = choices.iter().max_by_key(worth).map_or(Move::STRAIGHT_UP.into(), |choice| choice.turn);
        Turn { aim: self.hand.wobble(turn.aim), ..turn }
    }
}

/// A gain, times the chance of hitting a run of this many aims. A loss counts in full.
fn with_chance(gain: i32, width: u8) -> i32 {
    let (spread, width) = (2 * WOBBLE + 1, i32::from(width));
    let ways: i32 = (-width / 2..width - width / 2).map(|error| (spread - error.abs()).max(0)).sum();
    gain.min(gain * ways / spread.pow(2))
}

impl TwistGame {
    /// The shots that a person can make. A cell comes twice where a visitor cares about the way to it.
    pub fn targets(&self) -> Vec<Target> {
        let mut targets = Survey::of(self.game()).targets().to_vec();
        if let Some(visit) = self.visit.as_ref().filter(|visit| visit.visitor() == Visitor::Gale) {
            targets.extend(Survey::among(|aim| visit.landing_by_way_of_eye(self.game(), aim)).targets());
        }
        targets
    }

    /// Each of them with either fruit in hand, and with the gift.
    pub fn turns_at<'a>(&self, targets: &'a [Target]) -> impl Iterator<Item = (Turn, &'a Target)> + use<'a> {
        let may_swap = self.game().can_swap() && self.game().loaded() != self.game().next();
        let hands = [
            Some((false, false)),
            may_swap.then_some((true, false)),
            self.game.has_gift().then_some((false, true)),
        ];
        targets.iter().flat_map(move |target| {
            hands
                .into_iter()
                .flatten()
                .map(move |(swap, gift)| (Turn { swap, gift, aim: target.aim() }, target))
        })
    }

    /// Without those that reach an island by a bounce.
    fn targets_but_backs(&self) -> Vec<Target> {
        let board = self.game().board();
        let islands = board.cut_off(*board.filled() - *board.fixed(), CellSet::default());
        let landing = |aim: Aim| {
            let mut flight = self.game().flight(aim);
            let cell = flight.finish(board);
            let is_back = flight.has_bounced() && board.neighbours(cell).any(|next| islands.contains(next));
            (!is_back).then_some(cell)
        };
        Survey::among(landing).targets().to_vec()
    }

    /// `work` is what is left before the turn.
    fn weigh(&self, turn: Turn, target: &Target, work: i32) -> Option<Choice> {
        let (game, mut after) = (self.game(), self.clone());
        // What a wheel brings down is no part of the harvest. A piece that falls alone is only the shot itself.
        let mut milled = 0;
        let impact = after.play_telling(turn, &mut |happening| {
            if let (Happening::Dropped(cells), Some(_)) = (happening, self.twists.wheel) {
                milled += cells.len() as i32;
            }
        })?;
        let fruit = if turn.swap { game.next() } else { game.loaded() }?;
        let plain = if turn.gift {
            PIECE * impact.harvest.taken() as i32 - if game.is_near_the_line() { 0 } else { GIFT }
        } else {
            let (taken, pairs, ease) = appeal(game.board(), target, fruit);
            PIECE * taken as i32 + PIECE / 2 * i32::from(pairs) + ease
        };
        let twists = match after.verdict() {
            Some(Verdict::Won) => WIN,
            Some(Verdict::Lost) => -WIN,
            None => WORK * (work - after.work_left()) + PIECE * (milled - 1).max(0),
        };
        Some(Choice { turn, width: target.width, plain, twists })
    }

    /// The game that a player believes this to be. Nobody sees what is under a leaf.
    fn as_seen_with(&self, blindness: Option<Blindness>) -> Self {
        let mut seen = self.clone();
        let hidden = self.visit.as_ref().map_or(CellSet::default(), |visit| visit.covered());
        let hide = |board: &mut Board| hidden.iter().for_each(|cell| board.set(cell, Some(Piece::Knot)));
        seen.game.game_mut().change_board(hide);
        let twists = &mut seen.twists;
        match blindness {
            None | Some(Blindness::Twist(Twist::Twigs)) => {}
            Some(Blindness::Twist(Twist::Fledglings)) => twists.has_fledglings = false,
            Some(Blindness::Twist(Twist::Order)) => twists.order.clear(),
            Some(Blindness::Twist(Twist::Climb)) => twists.growth = None,
            Some(Blindness::Twist(Twist::Wind)) => twists.winds.clear(),
            Some(Blindness::Twist(Twist::Seesaw)) => twists.seesaw = None,
            Some(Blindness::Twist(Twist::Wheel)) => twists.wheel = None,
            Some(Blindness::Visitor) => (twists.visitor, twists.growth, seen.visit) = (None, None, None),
        }
        // A calm that is still a twist, so that the same rules judge each turn.
        if twists.winds.is_empty() {
            twists.winds.extend([0]);
        }
        seen.game.game_mut().terms_mut().wind = seen.winds()[0];
        seen
    }
}
