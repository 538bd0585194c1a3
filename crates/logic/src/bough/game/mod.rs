//! One round in play.

mod stored;
mod terms;

use serde::{Deserialize, Serialize};

pub(super) use terms::Terms;

use super::{
    Aim, Board, Cell, Flight, Harvest, Input, MAX_WIDTH, Piece, Progress, ROWS_ABOVE_GRASS, Round, Rule,
};
use crate::{Fruit, FruitSet, Rng, Verdict, add_points};

/// Eight pixels a frame.
pub(super) const SUB_STEPS_A_FRAME: u32 = 4;
/// A windfall of this many lets the bough spring back.
const SPRINGING_WINDFALL: usize = 6;

/// A whole turn, as proofs list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// The two fruit in hand change places first.
    pub swap: bool,
    /// Where the sling points as the shot leaves.
    pub aim: Aim,
}

impl Move {
    /// Without a swap.
    pub const STRAIGHT_UP: Self = Self { swap: false, aim: Aim::STRAIGHT_UP };
}

/// What the sling did with a frame's input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steered {
    /// Its aim has changed.
    pub turned: bool,
    /// The two fruit in hand have changed places.
    pub swapped: bool,
    /// A shot has left, perhaps for a press of an earlier frame.
    pub shot: bool,
}

/// What a shot in the air did in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Off a trunk.
    Bounced,
    /// It has come to rest, and its harvest has been taken.
    Landed(Landing),
}

/// All that came of one shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landing {
    /// Where it came to rest. The harvest may have emptied that again.
    pub cell: Cell,
    /// The one that was shot.
    pub fruit: Fruit,
    /// What it took from the board.
    pub harvest: Harvest,
    /// Off a trunk, which doubles its points.
    pub bounced: bool,
    /// They have been added to the score.
    pub points: u32,
    /// What the hit or the miss did to the bough.
    pub bough: BoughMove,
    /// The loaded and the next fruit, where their kind died out and Medlar ate them.
    pub eaten: [Option<Fruit>; 2],
}

/// What a shot has done to the height of the bough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoughMove {
    /// A miss may still have cost a leaf.
    Stayed,
    /// By a row, as its last leaf fell.
    Sank,
    /// Up by a row, after a heavy windfall.
    SprangBack,
}

/// The board, the sling and the bough. Play it by frames with [`Self::step`], or by turns with [`Self::play`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "stored::StoredGame", into = "stored::StoredGame")]
pub struct Game {
    board: Board,
    /// Always `board.kinds()`, which is too slow to ask for in every frame.
    kinds: FruitSet,
    rule: Rule,
    gentle: bool,
    deal: Rng,
    /// The loaded fruit and the next. A riddle runs out.
    hand: [Option<Fruit>; 2],
    aim: Aim,
    in_the_air: Option<(Fruit, Flight)>,
    /// A press that came while the last shot still flew.
    shot_waiting: bool,
    sunk: u8,
    misses: u8,
    shots: u16,
    score: u32,
    /// Only in a round with a twist, which keeps them itself.
    terms: Option<Terms>,
}

impl Game {
    /// The round must pass [`Round::check`]. It is dealt the same fruit each time.
    pub fn new(round: &Round) -> Self {
        Self::start(round.board.clone(), round.rule.clone(), round.deal())
    }

    /// A game whose rows come from outside, and whose bough stays put.
    pub(super) fn unending(board: Board, deal: Rng) -> Self {
        Self { gentle: true, ..Self::start(board, Rule::Sag(1), deal) }
    }

    /// Whether it is as [`Self::unending`] makes them.
    pub(super) fn is_unending(&self) -> bool {
        self.gentle && self.can_swap() && self.sunk == 0
    }

    fn start(board: Board, rule: Rule, deal: Rng) -> Self {
        let mut game = Self {
            kinds: board.kinds(),
            board,
            rule,
            gentle: false,
            deal,
            hand: [None; 2],
            aim: Aim::default(),
            in_the_air: None,
            shot_waiting: false,
            sunk: 0,
            misses: 0,
            shots: 0,
            score: 0,
            terms: None,
        };
        game.hand = [game.take_fruit(0), game.take_fruit(1)];
        game
    }

    /// With a bough that never sinks.
    pub fn gentle(round: &Round) -> Self {
        Self { gentle: true, ..Self::new(round) }
    }

    /// Whether its bough never sinks.
    pub fn is_gentle(&self) -> bool {
        self.gentle
    }

    /// Without the shot in the air.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Those on the board.
    pub(super) fn kinds(&self) -> FruitSet {
        self.kinds
    }

    /// That of its round.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The fruit in the sling. Nothing once a riddle has run out.
    pub fn loaded(&self) -> Option<Fruit> {
        self.hand[0]
    }

    /// The fruit that waits beside the sling.
    pub fn next(&self) -> Option<Fruit> {
        self.hand[1]
    }

    /// Where the sling points now. A shot in the air has its own.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The shot that has yet to land. There is never more than one.
    pub fn in_the_air(&self) -> Option<&(Fruit, Flight)> {
        self.in_the_air.as_ref()
    }

    /// How many rows the bough is below its start.
    pub fn sunk(&self) -> u8 {
        self.sunk
    }

    /// The misses until the bough sinks, that one included. Zero where it never does.
    pub fn leaves(&self) -> u8 {
        match self.rule {
            Rule::Sag(misses) if !self.gentle => misses - self.misses,
            _ => 0,
        }
    }

    /// Those that have left the sling, also one that has yet to land.
    pub fn shots(&self) -> u16 {
        self.shots
    }

    /// It stops at [`TOP_SCORE`](crate::TOP_SCORE).
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The empty rows between the lowest piece and the grass line; below zero once it is crossed.
    pub fn rows_to_spare(&self) -> i32 {
        self.rows_above_grass() - self.board.hanging_depth() as i32
    }

    /// Whether one more miss could end it.
    pub fn is_near_the_line(&self) -> bool {
        self.has_fewer_rows_than(if self.leaves() > 1 { 1 } else { 2 })
    }

    /// As [`Self::rows_to_spare`] would say. Each frame asks many times, and one row tells, since all hangs from the top.
    fn has_fewer_rows_than(&self, rows: u8) -> bool {
        if self.terms.is_some() {
            return self.rows_to_spare() < rows.into();
        }
        let row = ROWS_ABOVE_GRASS.checked_sub(usize::from(self.sunk) + usize::from(rows));
        row.is_none_or(|row| self.board.filled().row_bits(row) != 0)
    }

    /// False only in a riddle.
    pub fn can_swap(&self) -> bool {
        !matches!(self.rule, Rule::Shots(_))
    }

    /// Nothing while it goes on. Unless a twist has other terms, it is won when no fruit is left.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(terms) = &self.terms {
            terms.verdict
        } else if self.kinds.is_empty() {
            Some(Verdict::Won)
        } else if self.in_the_air.is_none() && (self.has_fewer_rows_than(0) || self.loaded().is_none()) {
            Some(Verdict::Lost)
        } else {
            None
        }
    }

    /// The flight that a shot with this aim would take.
    pub fn flight(&self, aim: Aim) -> Flight {
        Flight::new(&self.board, self.sunk, aim).in_wind(self.wind())
    }

    /// Turns the sling straight to an aim.
    pub fn point(&mut self, aim: Aim) {
        self.aim = aim;
    }

    /// Plays one frame.
    pub fn step(&mut self, input: Input) -> (Steered, Option<Event>) {
        (self.steer(input), self.advance())
    }

    /// The first half of a frame: quick enough to run between reading the keys and showing the picture.
    pub fn steer(&mut self, input: Input) -> Steered {
        if self.verdict().is_some() {
            return Steered::default();
        }
        let aim =
            if input.centre { Aim::default() } else { Aim::new(self.aim.degrees() + i32::from(input.turn)) };
        let turned = core::mem::replace(&mut self.aim, aim) != aim;
        // The shot goes first, so that what the player saw in the sling is what flies.
        self.shot_waiting |= input.shoot;
        let shot = self.shot_waiting && self.in_the_air.is_none();
        if shot {
            self.shoot();
        }
        let swapped = input.swap && self.can_swap();
        if swapped {
            self.hand.swap(0, 1);
        }
        Steered { turned, swapped, shot }
    }

    /// The second half of a frame, which can be slow: the shot flies, and may settle.
    pub fn advance(&mut self) -> Option<Event> {
        let (_, flight) = self.in_the_air.as_mut()?;
        match flight.fly(&self.board, SUB_STEPS_A_FRAME) {
            Progress::Flew => None,
            Progress::Bounced => Some(Event::Bounced),
            Progress::Settled(cell) => self.land(cell).map(Event::Landed),
        }
    }

    /// Plays a whole turn at once. Gives nothing if the game is over, or the turn swaps where that is not allowed.
    pub fn play(&mut self, turn: Move) -> Option<Landing> {
        if self.verdict().is_some() || self.in_the_air.is_some() || turn.swap && !self.can_swap() {
            return None;
        }
        if turn.swap {
            self.hand.swap(0, 1);
        }
        self.aim = turn.aim;
        self.shoot();
        let cell = self.in_the_air.as_mut()?.1.finish(&self.board);
        self.land(cell)
    }

    fn shoot(&mut self) {
        self.shot_waiting = false;
        self.in_the_air = self.loaded().map(|fruit| (fruit, self.flight(self.aim)));
        self.count_shot();
        self.hand = [self.next(), self.take_fruit(1)];
    }

    pub(super) fn count_shot(&mut self) {
        self.shots = self.shots.saturating_add(1);
    }

    /// Gives what it was before.
    pub(super) fn set_shot_waiting(&mut self, is_waiting: bool) -> bool {
        core::mem::replace(&mut self.shot_waiting, is_waiting)
    }

    /// For a shot that is not a fruit, and brings no new kind. [`Self::follow_harvest`] must come next.
    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// A fruit for this place in the hand.
    fn take_fruit(&mut self, place: usize) -> Option<Fruit> {
        match &self.rule {
            Rule::Sag(_) => self.kinds.choose(&mut self.deal),
            Rule::Shots(shots) => shots.get(usize::from(self.shots) + place).copied(),
        }
    }

    fn land(&mut self, cell: Cell) -> Option<Landing> {
        let (fruit, flight) = self.in_the_air.take()?;
        let harvest = self.board.settle(cell, fruit);
        self.kinds = self.kinds.with(fruit);
        let bounced = flight.has_bounced();
        let (points, bough, eaten) = self.follow_harvest(&harvest, bounced);
        Some(Landing { cell, fruit, harvest, bounced, points, bough, eaten })
    }

    /// Gives the points that it earns, what it does to the bough, and what has to be eaten.
    pub(super) fn follow_harvest(
        &mut self,
        harvest: &Harvest,
        bounced: bool,
    ) -> (u32, BoughMove, [Option<Fruit>; 2]) {
        self.kinds = self.board.kinds_among(self.kinds);
        let points = harvest.points(bounced);
        self.award(points);
        (points, self.sag(harvest), self.refresh_hand())
    }

    fn sag(&mut self, harvest: &Harvest) -> BoughMove {
        if harvest.is_miss() {
            self.drop_leaf()
        } else if self.sunk > 0 && harvest.windfall.len() >= SPRINGING_WINDFALL && self.leaves() > 0 {
            self.sunk -= 1;
            BoughMove::SprangBack
        } else {
            BoughMove::Stayed
        }
    }

    /// What a miss costs.
    pub(super) fn drop_leaf(&mut self) -> BoughMove {
        match self.leaves() {
            0 => BoughMove::Stayed,
            1 => {
                (self.misses, self.sunk) = (0, self.sunk + 1);
                BoughMove::Sank
            }
            _ => {
                self.misses += 1;
                BoughMove::Stayed
            }
        }
    }

    /// Fills the hand with kinds that are on the board, and gives what had to be eaten for that.
    pub(super) fn refresh_hand(&mut self) -> [Option<Fruit>; 2] {
        [0, 1].map(|place| {
            let has_died_out = self.hand[place].is_none_or(|fruit| !self.kinds.contains(fruit));
            let is_replaced = has_died_out && self.can_swap() && !self.kinds.is_empty();
            let fresh = is_replaced.then(|| self.take_fruit(place))?;
            core::mem::replace(&mut self.hand[place], fresh)
        })
    }

    /// Not while a shot is in the air.
    pub(super) fn push_row(&mut self, fruit: &[Fruit; MAX_WIDTH]) {
        self.board.push_row(fruit);
        self.kinds = self.kinds.iter().chain(fruit[..self.board.row_len(0)].iter().copied()).collect();
        // A press from before the board changed was not meant for this one.
        self.shot_waiting = false;
    }

    /// Changes the board between two shots.
    pub(super) fn change_board(&mut self, change: impl FnOnce(&mut Board)) {
        change(&mut self.board);
        (self.kinds, self.shot_waiting) = (self.board.kinds(), false);
    }

    /// Puts a piece into a cell, where it picks nothing. Not while a shot is in the air.
    pub(super) fn hang(&mut self, cell: Cell, piece: Piece) {
        self.board.set(cell, Some(piece));
        self.kinds = piece.fruit().map_or(self.kinds, |fruit| self.kinds.with(fruit));
    }

    pub(super) fn award(&mut self, points: u32) {
        self.score = add_points(self.score, points);
    }
}
