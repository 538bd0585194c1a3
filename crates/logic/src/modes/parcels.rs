//! A cart that a few fixed figures must empty, with undo, and hints that cost acorns.

use alloc::rc::Rc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::cartload::parcel::{Game, Pace, Parcel, Press};
use crate::cartload::{self, Events, Falling, FigureSet, Guard};
use crate::level::{Level, LevelId, LevelKind};
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Tallies, Tally};
use crate::session::{self, GameEvent, History, Mode, Outcome, Playback, Readiness, Sequel};
use crate::{Rng, Verdict};

/// Of a saved game. A frame also plays no more than one drop.
const PRESSES_RESTORED_IN_A_FRAME: usize = 4;

/// What the player can do, besides undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Once a frame.
    Steer(cartload::Input),
    /// Goes back to where the game left the proof, and shows the next place.
    Hint,
}

/// What came of an [`Input`], or of an undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// What the frame brought.
    Steered(Events),
    /// The figure in play is back at the top. If `has_undone`, the cart has changed too.
    Hinted {
        /// Figures that left the proof have been taken back.
        has_undone: bool,
    },
    /// The figure in play, or else the last that settled, is back at the top.
    Undone,
    /// A hint was asked for, and there is none.
    Nothing,
}

impl GameEvent for Event {
    fn is_move(&self) -> bool {
        match self {
            Self::Steered(events) => events.is_move(),
            Self::Hinted { .. } | Self::Undone => true,
            Self::Nothing => false,
        }
    }
}

/// The presses that placed the figures so far, which are also the undo history and the replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// They end with a drop.
    pub presses: Vec<Press>,
    /// Each costs an acorn, also after an undo.
    pub hints: u8,
}

impl session::Snapshot for Snapshot {}

/// A game of one parcel.
#[derive(Clone)]
pub struct Parcels {
    /// Its place in its list.
    pub level: Level,
    /// Unpacked once, and shared with checkpoints.
    pub parcel: Rc<Parcel>,
    /// The parcel's [figures](Parcel::set), as the game takes them.
    pub set: Rc<FigureSet>,
    history: History<Game>,
    guard: Guard,
    hint: Option<Falling>,
    hints: u8,
    /// The presses of a saved game that have yet to be played again, last first. Nothing if one could not be.
    to_restore: Option<Vec<Press>>,
}

impl Parcels {
    /// One for all the parcels.
    pub const TABLE: TableId = TableId::points(0);

    /// The level must be a parcel.
    pub fn new(level: Level) -> Self {
        let parcel: Rc<Parcel> = Rc::new(level.read());
        Self {
            level,
            set: Rc::new(parcel.set()),
            history: History::new(Game::new(&parcel)),
            parcel,
            guard: Guard::default(),
            hint: None,
            hints: 0,
            to_restore: Some(Vec::new()),
        }
    }

    /// After the moves that stand.
    pub fn game(&self) -> &Game {
        &self.history.now
    }

    /// Where the figure in play should come to rest, if that has been asked since the last one settled.
    pub fn hint(&self) -> Option<&Falling> {
        self.hint.as_ref()
    }

    /// They outlive an undo, and trying again.
    pub fn hints_taken(&self) -> u8 {
        self.hints
    }

    fn steer(&mut self, input: cartload::Input) -> Events {
        let input = self.guard.filter_in(input, self.game().phase());
        let is_move = input.hard_drop && self.game().verdict().is_none();
        let game = if is_move { self.history.begin_move() } else { &mut self.history.now };
        let events = game.step(&self.set, input);
        self.hint.take_if(|_| events.is_move());
        events
    }

    /// Asking again before the next drop is free.
    fn take_hint(&mut self) -> Option<Event> {
        let (figures_to_keep, placement) = self.parcel.proof.next_after(self.game(), &self.set)?;
        let has_undone = figures_to_keep < self.game().placed();
        self.hints = self.hints.saturating_add(self.hint.is_none().into());
        self.go_back_to(figures_to_keep);
        self.hint = placement.falling(&self.set, figures_to_keep as u8, self.game().cart());
        Some(Event::Hinted { has_undone })
    }

    /// To when this many figures had settled, with the next at the top. Presses that were kept for later are dropped.
    fn go_back_to(&mut self, figures: usize) {
        self.history.go_back_to(figures);
        self.history.now.raise(&self.set);
        self.guard = Guard::default();
    }
}

impl Mode for Parcels {
    const ID: ModeId = ModeId { number: 8, name: "parcels" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Snapshot;

    fn play(&mut self, input: Input, _: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => Event::Steered(self.steer(input)),
            Input::Hint if self.offers_undo() => self.take_hint().unwrap_or(Event::Nothing),
            Input::Hint => Event::Nothing,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let verdict = self.game().verdict().filter(|_| self.readiness() == Readiness::Ready)?;
        let outcome = Outcome::new(verdict, self.game().score()).with_hints(self.hints, Self::TABLE);
        Some(Outcome { moves: self.game().placed() as u16, ..outcome })
    }

    fn counts(&self) -> Tallies {
        let mut counts = Tallies::default();
        counts.add(Tally::Figures, self.game().placed()).add(Tally::Rows, self.game().rows() as usize);
        counts
    }

    fn has_progress(&self) -> bool {
        self.game().placed() > 0
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { presses: self.game().presses().into(), hints: self.hints }
    }

    fn restore(Snapshot { mut presses, hints }: Snapshot, level: Option<Level>, _: Tallies) -> Option<Self> {
        let level = level.filter(|_| presses.last().is_none_or(|&press| press == Press::Drop))?;
        presses.reverse();
        Some(Self { hints, to_restore: Some(presses), ..Self::new(level) })
    }

    /// Trying again forgets no hint.
    fn sequel(&self, sequel: Sequel, _: &mut Profile, _: &mut Rng) -> Option<Self> {
        match sequel {
            Sequel::Again => Some(Self { hints: self.hints, ..Self::new(self.level) }),
            Sequel::Next => self.level.next().filter(|next| next.kind() == LevelKind::Parcel).map(Self::new),
        }
    }

    fn level(&self) -> Option<LevelId> {
        Some(self.level.id())
    }

    fn added_level(&self) -> Option<Level> {
        self.level.added_pack().map(|_| self.level)
    }

    fn readiness(&self) -> Readiness {
        match &self.to_restore {
            None => Readiness::Impossible,
            Some(presses) if presses.is_empty() => Readiness::Ready,
            Some(_) => Readiness::Preparing,
        }
    }

    /// A won parcel is never saved.
    fn prepare(&mut self) {
        for _ in 0..PRESSES_RESTORED_IN_A_FRAME {
            let Some(press) = self.to_restore.as_mut().and_then(Vec::pop) else { return };
            let is_move = press == Press::Drop;
            let game = if is_move { self.history.begin_move() } else { &mut self.history.now };
            if !(game.press(&self.set, press) && self.offers_undo()) {
                self.to_restore = None;
            }
            if is_move {
                return;
            }
        }
    }

    fn offers_undo(&self) -> bool {
        self.game().verdict() != Some(Verdict::Won)
    }

    /// A figure that has been lowered goes back to the top first.
    fn undo(&mut self) -> Option<Event> {
        if self.game().is_lowered() {
            self.go_back_to(self.game().placed());
        } else {
            self.go_back_to(self.game().placed().checked_sub(1)?);
            self.hint = None;
        }
        Some(Event::Undone)
    }

    fn finish_tape(&self, tape: &mut Tape) {
        tape.start(&self.snapshot(), 0);
    }
}

/// The replay of a parcel, at an unhurried [`Pace`].
pub struct ParcelsPlayback {
    /// The level that is played.
    pub parcel: Rc<Parcel>,
    /// The parcel's [figures](Parcel::set), as the game takes them.
    pub set: Rc<FigureSet>,
    game: Game,
    pace: Pace,
}

impl ParcelsPlayback {
    /// As it stands in the replay.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Playback for ParcelsPlayback {
    /// The game as it ended. Its presses are the whole tape.
    type Start = Snapshot;
    type Event = Events;

    fn new(end: Snapshot, _: &[u8], level: Option<Level>) -> Option<Self> {
        let parcel: Rc<Parcel> = Rc::new(level?.read());
        Some(Self {
            set: Rc::new(parcel.set()),
            game: Game::new(&parcel),
            pace: Pace::new(end.presses),
            parcel,
        })
    }

    fn step(&mut self, is_ready: bool) -> Events {
        let input = if is_ready { self.pace.input(&self.game) } else { cartload::Input::default() };
        self.game.step(&self.set, input)
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn is_over(&self) -> bool {
        self.game.verdict().is_some() || self.pace.is_finished()
    }
}
