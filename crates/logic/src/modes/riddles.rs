//! A few fixed shots, with undo, and hints that cost acorns.

use alloc::rc::Rc;

use serde::{Deserialize, Serialize};

use super::bough::{Attempt, Event, Input};
use crate::Rng;
use crate::bough::basket::BasketGame;
use crate::bough::riddle::{Hint, Riddle};
use crate::bough::twist::TwistGame;
use crate::bough::{Aim, Game, MAX_SHOTS, Move};
use crate::level::{Level, LevelId, LevelKind};
use crate::profile::{ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::Tallies;
use crate::session::{self, Mode, Outcome, Readiness, Sequel};

type Aims = heapless::Vec<Aim, MAX_SHOTS>;

/// The shots so far, which are also its undo history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Of those that have landed, and stand.
    pub aims: Aims,
    /// Each costs an acorn, also after an undo.
    pub hints: u8,
}

impl session::Snapshot for Snapshot {}

/// A game of one riddle.
#[derive(Clone)]
pub struct Riddles {
    /// Its place in its list.
    pub level: Level,
    /// Unpacked once, and shared with checkpoints.
    pub riddle: Rc<Riddle>,
    attempt: Attempt,
    hint: Option<Hint>,
    hints: u8,
    /// The shots of a saved game that have yet to be played again, last first. Nothing if one could not be.
    to_restore: Option<Aims>,
}

impl Riddles {
    /// One for all the riddles.
    pub const TABLE: TableId = TableId::points(0);

    /// The level must be a riddle.
    pub fn new(level: Level) -> Self {
        let riddle: Rc<Riddle> = Rc::new(level.read());
        let attempt = Attempt::new(BasketGame::plain(Game::new(&riddle.round)));
        Self { level, riddle, attempt, hint: None, hints: 0, to_restore: Some(Aims::new()) }
    }

    /// It has no basket.
    pub fn basket_game(&self) -> &BasketGame {
        self.attempt.basket_game()
    }

    /// After the shots that stand.
    pub fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// The one that has been asked for since the last shot.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// They outlive an undo, and trying again.
    pub fn hints_taken(&self) -> u8 {
        self.hints
    }

    /// Asking again before the next shot is free.
    fn take_hint(&mut self) -> Option<Event> {
        let hint = self.riddle.hint(&self.attempt.0.now.played).filter(|_| self.offers_undo())?;
        self.hints = self.hints.saturating_add(self.hint.replace(hint).is_none().into());
        let has_undone = hint.shots_to_keep < self.attempt.0.moves();
        self.attempt.0.go_back_to(hint.shots_to_keep);
        self.attempt.0.now.game.game_mut().point(hint.aim);
        Some(Event::Hinted { has_undone })
    }

    fn aims(&self) -> impl Iterator<Item = Aim> {
        self.attempt.0.now.played.iter().map(|&(aim, _)| aim)
    }
}

impl Mode for Riddles {
    const ID: ModeId = ModeId { number: 2, name: "riddles" };

    type Input = Input;
    type Event = Event;
    type Snapshot = Snapshot;

    fn play(&mut self, input: Input, _: &mut Tape) -> Event {
        match input {
            Input::Steer(input) => {
                let steered = self.attempt.steer(input);
                self.hint.take_if(|_| steered.sling.shot);
                Event::Steered(steered)
            }
            Input::Advance => self.attempt.advance(),
            Input::Hint => self.take_hint().unwrap_or(Event::Nothing),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome =
            Outcome::new(self.game().verdict().filter(|_| self.to_restore.is_some())?, self.game().score());
        Some(Outcome { moves: self.game().shots(), ..outcome.with_hints(self.hints, Self::TABLE) })
    }

    fn counts(&self) -> Tallies {
        self.attempt.0.now.counts.clone()
    }

    fn has_progress(&self) -> bool {
        self.game().shots() > 0
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { aims: self.aims().collect(), hints: self.hints }
    }

    fn restore(Snapshot { mut aims, hints }: Snapshot, level: Option<Level>, _: Tallies) -> Option<Self> {
        aims.reverse();
        Some(Self { hints, to_restore: Some(aims), ..Self::new(level?) })
    }

    /// Trying again forgets no hint.
    fn sequel(&self, sequel: Sequel, _: &mut Profile, _: &mut Rng) -> Option<Self> {
        match sequel {
            Sequel::Again => Some(Self { hints: self.hints, ..Self::new(self.level) }),
            Sequel::Next => self.level.next().filter(|next| next.kind() == LevelKind::Riddle).map(Self::new),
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
            Some(aims) if aims.is_empty() => Readiness::Ready,
            Some(_) => Readiness::Preparing,
        }
    }

    /// A won riddle is never saved.
    fn prepare(&mut self) {
        if let Some(aim) = self.to_restore.as_mut().and_then(Aims::pop)
            && !(self.attempt.shoot(aim) && self.offers_undo())
        {
            self.to_restore = None;
        }
    }

    fn offers_undo(&self) -> bool {
        self.attempt.offers_undo()
    }

    fn undo(&mut self) -> Option<Event> {
        self.attempt.0.undo().then(|| self.hint = None).map(|()| Event::Undone)
    }

    fn finish_tape(&self, tape: &mut Tape) {
        let mut start = self.attempt.0.start().game.clone();
        start.game_mut().point(Aim::STRAIGHT_UP);
        tape.start(&TwistGame::from(start), 0);
        tape.note_turns(self.aims().map(|aim| Move { swap: false, aim }));
    }
}
