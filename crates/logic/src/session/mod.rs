//! The life of a solo game, in any mode: suspending, undo, replays, ranks and progress.
//!
//! A [`Mode`] holds the rules. A [`Session`] plays one game of it, and keeps the [`Profile`] in step.

mod history;
mod lifecycle;
mod mode;
mod playback;
mod snapshot;

use alloc::boxed::Box;

pub use history::History;
pub use lifecycle::Lifecycle;
pub use mode::{GameEvent, Mode, Outcome, Readiness, Sequel};
pub use playback::Playback;
pub use snapshot::Snapshot;

use crate::level::{FindLevel, LevelId};
use crate::profile::{LevelBest, ModeId, Owner, Profile, Rank, Score};
use crate::replay::{Ending, TapePosition};
use crate::{Verdict, encode};

/// What a game that is over has left in the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conclusion {
    /// As the mode gave it.
    pub outcome: Outcome,
    /// Nothing if its score has no place in a table.
    pub rank: Option<Rank>,
    /// Its tape ran out of room, so the earlier replays stay.
    pub is_too_long_to_replay: bool,
}

/// One game of a [`Mode`], kept in a [`Profile`]. Give it input with [`Self::play`], and call [`Lifecycle::update`]
/// once a frame. `docs/guide.md` takes a new mode through it.
pub struct Session<M> {
    /// On the heap, since the console has little stack.
    game: Box<M>,
    /// Where the save keeps it.
    mode: ModeId,
    /// Tells this game from the mode's others, however often it is continued.
    serial: u32,
    has_unsaved_move: bool,
    /// It comes from format 1, which has put its moves into the lifetime counts already.
    is_counted: bool,
    conclusion: Option<Conclusion>,
    checkpoint: Option<(Box<M>, TapePosition)>,
}

impl<M: Mode> Session<M> {
    /// A new game. It takes the place of the one that was waiting in its mode.
    pub fn start(game: M, profile: &mut Profile) -> Self {
        let mode = game.added_level().map_or(M::ID, |_| ModeId::PACKS);
        let serial = if M::IS_KEPT { profile.begin_game(mode) } else { 0 };
        let session = Self::new(game, mode, serial, false);
        session.enter(profile, false);
        session
    }

    /// The mode's waiting game. One that no play leads to is discarded.
    pub fn resume(levels: impl FindLevel + Copy, profile: &mut Profile) -> Option<Self> {
        Self::resume_from(M::ID, levels, profile)
    }

    /// The same for a game that may be kept under [`ModeId::PACKS`].
    pub fn resume_from(mode: ModeId, levels: impl FindLevel + Copy, profile: &mut Profile) -> Option<Self> {
        let waiting = profile.waiting(mode, levels)?;
        let Some(game) = Self::waiting_game(mode, levels, profile) else {
            profile.discard_game(mode);
            return None;
        };
        let session = Self::new(game, mode, waiting.serial, waiting.counts.is_none());
        session.enter(profile, profile.taped_game == Some((mode, session.serial)));
        Some(session)
    }

    /// A look at the mode's waiting game, which may have yet to be prepared.
    pub fn waiting_game(mode: ModeId, levels: impl FindLevel + Copy, profile: &Profile) -> Option<M> {
        let waiting = profile.waiting(mode, levels)?;
        let level = waiting.level.and_then(|id| levels.find_level(id));
        M::restore(
            M::Snapshot::read(waiting.version, &waiting.snapshot)?.0,
            level,
            waiting.counts.clone().unwrap_or_default(),
        )
    }

    fn new(game: M, mode: ModeId, serial: u32, is_counted: bool) -> Self {
        Self {
            game: Box::new(game),
            mode,
            serial,
            has_unsaved_move: false,
            is_counted,
            conclusion: None,
            checkpoint: None,
        }
    }

    /// A tape that has the game's earlier moves simply goes on.
    fn enter(&self, profile: &mut Profile, is_taped: bool) {
        if !M::IS_KEPT {
            return;
        }
        if let Some(level) = self.game.level() {
            profile.bookmark(self.mode, level);
        }
        if !is_taped {
            profile.tape.start(&self.game.snapshot(), self.game.clock().unwrap_or(0));
            profile.taped_game = Some((self.mode, self.serial));
        }
    }

    /// Only for looking at: every change goes through the session, so that it is saved.
    pub fn game(&self) -> &M {
        &self.game
    }

    /// This is quick: the saving that follows from a move waits for [`Lifecycle::update`].
    pub fn play(&mut self, input: M::Input, profile: &mut Profile) -> M::Event {
        self.game.follow_options(&profile.options);
        let event = self.game.play(input, &mut profile.tape);
        self.note(&event);
        event
    }

    /// Also from a lost game, which then goes on.
    pub fn undo(&mut self) -> Option<M::Event> {
        let event = self.game.offers_undo().then(|| self.game.undo())??;
        self.note(&event);
        Some(event)
    }

    /// Does a frame's share of dealing or restoring.
    pub fn prepare(&mut self) -> Readiness {
        self.game.prepare();
        self.game.readiness()
    }

    fn note(&mut self, event: &M::Event) {
        if event.is_move() {
            (self.has_unsaved_move, self.conclusion) = (true, None);
        }
    }

    /// Saves the game for as long as it can go on, and after that what it has counted.
    fn save(&mut self, profile: &mut Profile) {
        self.has_unsaved_move = false;
        if !M::IS_KEPT || self.game.readiness() != Readiness::Ready {
            return;
        }
        if self.game.outcome().is_none() || self.game.offers_undo() {
            let snapshot = encode(&self.game.snapshot());
            profile.keep_game(self.mode, self.serial, self.game.level(), self.game.counts(), snapshot);
        } else {
            profile.end_game(self.mode, self.serial, &self.game.counts());
        }
    }

    fn conclude(&mut self, outcome: Outcome, profile: &mut Profile) {
        if outcome.verdict == Verdict::Won {
            self.game.reward(profile);
        }
        self.conclusion = Some(if M::IS_KEPT {
            self.game.finish_tape(&mut profile.tape);
            record(outcome, self.mode, self.serial, self.game.level(), profile)
        } else {
            Conclusion { outcome, rank: None, is_too_long_to_replay: false }
        });
        self.save(profile);
    }
}

/// Keeps a game's acorns, score and replay. Doing so again for the same game adds nothing.
fn record(
    outcome: Outcome,
    mode: ModeId,
    serial: u32,
    level: Option<LevelId>,
    profile: &mut Profile,
) -> Conclusion {
    let Outcome { score, frames, table, marks, deal, acorns, has_gold_leaf, moves, .. } = outcome;
    if let (Some(level), Some(acorns)) = (level, acorns) {
        profile.record_win(level, LevelBest { acorns, moves: Some(moves), score, has_gold_leaf });
    }
    // Anyone can make a level that outscores all others, so a pack's have their bests and no more.
    if mode == ModeId::PACKS {
        return Conclusion { outcome, rank: None, is_too_long_to_replay: false };
    }
    let rank = table.and_then(|table| {
        let owner = level.filter(|_| table.level.is_none()).map_or(Owner::Game(serial), Owner::Level);
        let value = if table.is_timed { frames } else { score };
        let score = Score { value, initials: profile.choices.initials, marks, owner, deal };
        Some(Rank { mode, table, index: profile.enter(mode, table, score)? })
    });
    let tape = profile.tape.bytes().map(<[u8]>::to_vec);
    let is_too_long_to_replay = tape.is_none();
    if let Some(tape) = tape {
        profile.keep_replay(mode, level, tape, Ending { score, frames, can_be_best: table.is_some() });
    }
    Conclusion { outcome, rank, is_too_long_to_replay }
}
