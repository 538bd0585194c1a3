//! Cartload played alone: Delivery, Endless and Rush.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::cartload::{self, Events, FigureSet, Game, Guard, Input, Suspended};
use crate::level::{Level, LevelId};
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::{self, Tape};
use crate::save::{Tallies, Tally};
use crate::session::{GameEvent, Mode, Outcome, Playback, Sequel, Snapshot};
use crate::{Rng, Verdict};

impl GameEvent for Events {
    fn is_move(&self) -> bool {
        self.settled.is_some()
    }
}

/// The set was found by its identity, so it may have another name by now.
fn restore(suspended: Suspended, level: Level) -> Option<(Rc<FigureSet>, Game)> {
    let (set, mut suspended) = (Rc::new(level.read::<FigureSet>()), suspended);
    suspended.set = set.mark();
    suspended.restore(&set).map(|game| (set, game))
}

#[derive(Clone)]
pub struct Cartload {
    level: Level,
    pub set: Rc<FigureSet>,
    /// That of a new game. A continued one does not know it.
    pub seed: Option<u32>,
    game: Game,
    guard: Guard,
    counts: Tallies,
}

impl Cartload {
    pub const fn table(mode: cartload::Mode, set: LevelId) -> TableId {
        TableId { variant: mode as u16, level: Some(set), is_timed: matches!(mode, cartload::Mode::Rush) }
    }

    pub fn new(level: Level, mode: cartload::Mode, seed: u32) -> Self {
        let set = Rc::new(level.read());
        let game = Game::new(&set, mode, seed);
        Self { level, set, seed: Some(seed), game, guard: Guard::default(), counts: Tallies::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Snapshot for Suspended {}

impl Mode for Cartload {
    const ID: ModeId = ModeId { number: 3, name: "cartload" };

    type Input = Input;
    type Event = Events;
    type Snapshot = Suspended;

    fn play(&mut self, input: Input, tape: &mut Tape) -> Events {
        let input = self.guard.filter(input, &self.game);
        tape.note_cartload(&self.game, input);
        let events = self.game.step(&self.set, input);
        if let Some(settled) = &events.settled {
            self.counts.add(Tally::Figures, 1).add(Tally::Rows, settled.full_rows.len());
        }
        events
    }

    /// A lost Rush has no time.
    fn outcome(&self) -> Option<Outcome> {
        let outcome = Outcome::new(self.game.verdict()?, self.game.score());
        let table = Self::table(self.game.mode(), self.level.id());
        let is_ranked = outcome.verdict == Verdict::Won || !table.is_timed;
        Some(Outcome { frames: self.game.frames(), table: is_ranked.then_some(table), ..outcome })
    }

    fn counts(&self) -> Tallies {
        let is_delivered =
            self.game.verdict() == Some(Verdict::Won) && self.game.mode() == cartload::Mode::Delivery;
        let mut counts = self.counts.clone();
        counts.add(Tally::Deliveries, is_delivered.into());
        counts
    }

    fn has_progress(&self) -> bool {
        self.game.rows() > 0 || self.game.cart().height() > 0
    }

    fn snapshot(&self) -> Suspended {
        self.game.suspended(&self.set)
    }

    fn restore(snapshot: Suspended, level: Option<Level>, counts: Tallies) -> Option<Self> {
        let (set, game) = restore(snapshot, level?)?;
        Some(Self { level: level?, set, seed: None, game, guard: Guard::default(), counts })
    }

    fn sequel(&self, _: Sequel, profile: &mut Profile, rng: &mut Rng) -> Option<Self> {
        Some(Self::new(self.level, self.game.mode(), profile.new_seed(rng)))
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }

    fn clock(&self) -> Option<u32> {
        Some(self.game.frames())
    }
}

pub struct CartloadPlayback {
    pub set: Rc<FigureSet>,
    game: Game,
    moves: Vec<u8>,
    cursor: replay::cartload::Playback,
}

impl CartloadPlayback {
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Playback for CartloadPlayback {
    type Start = Suspended;
    type Event = Events;

    fn new(start: Suspended, moves: &[u8], level: Option<Level>) -> Option<Self> {
        let (set, game) = restore(start, level?)?;
        Some(Self { cursor: replay::cartload::Playback::new(&game), set, game, moves: moves.into() })
    }

    fn step(&mut self, _: bool) -> Events {
        let input = self.cursor.input(&self.moves, &self.game);
        self.game.step(&self.set, input)
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn is_over(&self) -> bool {
        self.game.verdict().is_some()
    }
}
