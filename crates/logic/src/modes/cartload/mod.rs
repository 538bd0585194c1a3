//! Cartload played alone against the clock. Its three modes differ only in their [`Trip`], and their place in the save.

mod trip;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub use trip::{Snapshot, Step, Trip};

use crate::cartload::{self, FigureSet, Game, Goal, Guard, Input, Start};
use crate::level::{Level, LevelId};
use crate::profile::{DealName, Marks, ModeId, Profile, TableId};
use crate::replay::{self, Tape};
use crate::save::{Tallies, Tally};
use crate::session::{Mode, Outcome, Playback, Sequel};
use crate::{Rng, Verdict};

/// Delivery, Endless and Rush.
pub type Cartload = Carting<3>;
/// Three minutes at a [`Market`](cartload::Market).
pub type MarketDay = Carting<6>;
/// A race through rubble, at either depth.
pub type DigOut = Carting<7>;

/// The mode in which a goal's games are kept.
pub const fn mode_of(goal: Goal) -> ModeId {
    match goal {
        Goal::Plain(_) => Cartload::ID,
        Goal::MarketDay => MarketDay::ID,
        Goal::DigOut(_) => DigOut::ID,
    }
}

/// One for each goal and set.
pub const fn table_of(goal: Goal, set: LevelId) -> TableId {
    let variant = match goal {
        Goal::Plain(mode) => mode as u16,
        Goal::MarketDay => 0,
        Goal::DigOut(depth) => depth.rows() as u16,
    };
    TableId { variant, level: Some(set), is_timed: goal.is_timed() }
}

#[inline(never)] // So that the set is on the stack only while it is read.
fn read_set(level: Level) -> Box<FigureSet> {
    Box::new(level.read())
}

/// A game of the mode that has this number.
#[derive(Clone)]
pub struct Carting<const NUMBER: u8> {
    level: Level,
    /// That of a new game. A continued one does not know it.
    pub seed: Option<u32>,
    trip: Trip,
    guard: Guard,
    counts: Tallies,
}

impl Cartload {
    /// [`table_of`] a plain goal.
    pub const fn table(mode: cartload::Mode, set: LevelId) -> TableId {
        table_of(Goal::Plain(mode), set)
    }

    /// From level 1, with a deal that has no number. `set` is a figure set.
    pub fn new(set: Level, mode: cartload::Mode, seed: u32) -> Self {
        Self::begin(set, Goal::Plain(mode), Start::default(), || seed)
    }
}

impl<const NUMBER: u8> Carting<NUMBER> {
    /// `chance` gives the seed of a deal that has no number.
    ///
    /// # Panics
    /// If the goal is another mode's.
    pub fn begin(set: Level, goal: Goal, start: Start, chance: impl FnOnce() -> u32) -> Self {
        assert!(mode_of(goal).number == NUMBER, "the goal is another mode's");
        let seed = start.deal.map_or_else(chance, u32::from);
        let trip = Trip::new(read_set(set), goal, start, seed);
        Self { level: set, seed: Some(seed), trip, guard: Guard::default(), counts: Tallies::default() }
    }

    /// The game with its goal, its set and its score.
    pub fn trip(&self) -> &Trip {
        &self.trip
    }

    /// The cart and its figures. The score is the [trip's](Trip::score).
    pub fn game(&self) -> &Game {
        self.trip.game()
    }
}

impl<const NUMBER: u8> Mode for Carting<NUMBER> {
    const ID: ModeId = ModeId {
        number: NUMBER,
        name: match NUMBER {
            3 => "cartload",
            6 => "market day",
            7 => "dig out",
            _ => panic!("no mode of Cartload has this number"),
        },
    };

    type Input = Input;
    type Event = Step;
    type Snapshot = Snapshot;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Step {
        let input = self.guard.filter(input, self.trip.game());
        tape.note_cartload(self.game(), input);
        let step = self.trip.step(input);
        if let Some(settled) = &step.events.settled {
            self.counts.add(Tally::Figures, 1).add(Tally::Rows, settled.full_rows.len());
        }
        step
    }

    /// A game that is lost has no time.
    fn outcome(&self) -> Option<Outcome> {
        let outcome = Outcome::new(self.game().verdict()?, self.trip.score());
        let (table, start) = (table_of(self.trip.goal(), self.level.id()), self.trip.start());
        Some(Outcome {
            frames: self.game().frames(),
            table: (outcome.verdict == Verdict::Won || !table.is_timed).then_some(table),
            marks: if start.level > 1 { Marks::HEAD_START } else { Marks::empty() },
            deal: start.deal.map(DealName::Numbered),
            ..outcome
        })
    }

    fn counts(&self) -> Tallies {
        let is_delivered =
            self.game().verdict() == Some(Verdict::Won) && self.game().mode() == cartload::Mode::Delivery;
        let mut counts = self.counts.clone();
        counts.add(Tally::Deliveries, is_delivered.into());
        counts
    }

    /// The rubble that a cart starts with is nothing to lose.
    fn has_progress(&self) -> bool {
        let is_loaded = self.trip.dig_out().is_none() && self.game().cart().height() > 0;
        is_loaded || self.game().rows() > 0 || self.counts.get(Tally::Figures) > 0
    }

    fn snapshot(&self) -> Snapshot {
        self.trip.snapshot()
    }

    fn restore(snapshot: Snapshot, level: Option<Level>, counts: Tallies) -> Option<Self> {
        let trip =
            Trip::restore(snapshot, read_set(level?)).filter(|trip| mode_of(trip.goal()) == Self::ID)?;
        Some(Self { level: level?, seed: None, trip, guard: Guard::default(), counts })
    }

    /// A numbered deal comes again, unless the next is asked for.
    fn sequel(&self, sequel: Sequel, profile: &mut Profile, rng: &mut Rng) -> Option<Self> {
        let mut start = self.trip.start();
        if sequel == Sequel::Next {
            start.deal = start.deal.map(|deal| deal % Start::DEALS.end() + 1);
            profile.preferences.set(|preferences| &mut preferences.cartload.start.deal, start.deal);
        }
        Some(Self::begin(self.level, self.trip.goal(), start, || profile.new_seed(rng)))
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }

    fn clock(&self) -> Option<u32> {
        Some(self.game().frames())
    }
}

/// Of any of the three modes.
pub struct CartloadPlayback {
    trip: Trip,
    moves: Vec<u8>,
    cursor: replay::cartload::Playback,
}

impl CartloadPlayback {
    /// As it stands in the replay.
    pub fn trip(&self) -> &Trip {
        &self.trip
    }
}

impl Playback for CartloadPlayback {
    type Start = Snapshot;
    type Event = Step;

    fn new(start: Snapshot, moves: &[u8], level: Option<Level>) -> Option<Self> {
        let trip = Trip::restore(start, read_set(level?))?;
        Some(Self { cursor: replay::cartload::Playback::new(trip.game()), trip, moves: moves.into() })
    }

    fn step(&mut self, _: bool) -> Step {
        let input = self.cursor.input(&self.moves, self.trip.game());
        self.trip.step(input)
    }

    fn score(&self) -> u32 {
        self.trip.score()
    }

    fn is_over(&self) -> bool {
        self.trip.game().verdict().is_some()
    }
}
