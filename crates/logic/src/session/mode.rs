//! What a solo mode gives to the session.

use super::Snapshot;

use crate::bough::riddle::Riddle;
use crate::level::{Level, LevelId};
use crate::profile::{DealName, Marks, ModeId, Profile, TableId};
use crate::replay::Tape;
use crate::save::{Options, Tallies};
use crate::{Rng, Verdict};

/// One game of a solo mode. It is cloned as a checkpoint in the vertical blank, so what is large in it is shared.
pub trait Mode: Clone + 'static {
    /// Its place in the save, which no other mode may have.
    const ID: ModeId;
    /// Whether its games can be continued, and leave counts, scores and replays.
    const IS_KEPT: bool = true;

    /// What the player can ask for, once the buttons have been read.
    type Input;
    /// What an input did, for the screen to show.
    type Event: GameEvent;
    /// The game as it is saved, and as its replay starts.
    type Snapshot: Snapshot;

    /// Acts on an input, and adds it to the tape if the replay needs it.
    fn play(&mut self, input: Self::Input, tape: &mut Tape) -> Self::Event;

    /// Comes before each input, since the options can change in the middle of a game.
    fn follow_options(&mut self, _options: &Options) {}

    /// Nothing until the game is over.
    fn outcome(&self) -> Option<Outcome>;

    /// What the moves that stand add to the lifetime counts.
    fn counts(&self) -> Tallies;

    /// Whether a move has been made, so that there is something to lose.
    fn has_progress(&self) -> bool;

    /// It is taken after each move, so it should be small and quick.
    fn snapshot(&self) -> Self::Snapshot;

    /// The game again, unless no play leads to it. It gets the level and counts that it had.
    fn restore(snapshot: Self::Snapshot, level: Option<Level>, counts: Tallies) -> Option<Self>;

    /// The game that follows this one, if there is such a game. `rng` is for [`Profile::new_seed`].
    fn sequel(&self, sequel: Sequel, profile: &mut Profile, rng: &mut Rng) -> Option<Self>;

    /// The one that is played, in a mode that has levels. A win is kept under it.
    fn level(&self) -> Option<LevelId> {
        None
    }

    /// The level that is to be won, if it comes from an added pack. The game is then kept under [`ModeId::PACKS`].
    fn added_level(&self) -> Option<Level> {
        None
    }

    /// The frames that have been played, if it runs against the clock.
    fn clock(&self) -> Option<u32> {
        None
    }

    /// A game that takes several frames to deal or to restore is not ready at first.
    fn readiness(&self) -> Readiness {
        Readiness::Ready
    }

    /// Does a frame's share of dealing or restoring, while it is [`Readiness::Preparing`].
    fn prepare(&mut self) {}

    /// Whether it has undo at all. A game that is won has not, unless it could be won better.
    fn offers_undo(&self) -> bool {
        false
    }

    /// Takes the last move back, if there is one.
    fn undo(&mut self) -> Option<Self::Event> {
        None
    }

    /// Where moves can be undone, this writes the whole tape at the end, from those that stand.
    fn finish_tape(&self, _tape: &mut Tape) {}

    /// Keeps what a win earns besides its [`Outcome`].
    fn reward(&self, _profile: &mut Profile) {}
}

/// What the session needs to know of a [`Mode::Event`].
pub trait GameEvent {
    /// Whether the game has come to a state that is worth saving.
    fn is_move(&self) -> bool;
}

/// Whether a game can take input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    /// [`Mode::prepare`] has more to do.
    Preparing,
    /// It can be played, and saved.
    Ready,
    /// Playing a saved game through again has shown that no play leads to it.
    Impossible,
}

/// What the player asks for after a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The same level, or the same deal.
    Again,
    /// The next level, or a new deal.
    Next,
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Only a win gets the mode's [reward](Mode::reward).
    pub verdict: Verdict,
    /// In points. A score of zero enters no table.
    pub score: u32,
    /// Of equal scores, the one made in fewer frames is the better. A timed table takes this for the score.
    pub frames: u32,
    /// The table that it competes in. Without one, it cannot be the best replay either.
    pub table: Option<TableId>,
    /// Help and head starts, which are shown beside the score.
    pub marks: Marks,
    /// Shown beside the score, so that others can play the same deal.
    pub deal: Option<DealName>,
    /// What a won level earns: acorns, or a medal from 1 for bronze.
    pub acorns: Option<u8>,
    /// Par was made without help.
    pub has_gold_leaf: bool,
    /// A won level keeps the fewest.
    pub moves: u16,
}

impl Outcome {
    /// One that competes in no table, and earns nothing.
    pub fn new(verdict: Verdict, score: u32) -> Self {
        Self {
            verdict,
            score,
            frames: 0,
            table: None,
            marks: Marks::empty(),
            deal: None,
            acorns: None,
            has_gold_leaf: false,
            moves: 0,
        }
    }

    /// Of a riddle or a parcel. Each hint costs an acorn, down to the one that any win earns.
    pub(crate) fn with_hints(self, hints: u8, table: TableId) -> Self {
        let is_won = self.verdict == Verdict::Won;
        Self {
            table: is_won.then_some(table),
            marks: if hints > 0 { Marks::HINTED } else { Marks::empty() },
            acorns: is_won.then(|| Riddle::acorns(hints)),
            ..self
        }
    }
}
