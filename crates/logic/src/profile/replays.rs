//! The last game and the best game of each mode.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::mode_data::ModeData;
use super::{ModeId, Profile};
use crate::level::LevelId;
use crate::replay::{Ending, Which};

/// A finished game, which a [`Playback`](crate::session::Playback) can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Of the tape's format, and the rules that play it.
    pub version: u8,
    /// Counts the replays of all modes, so that the oldest can give way.
    pub sequence: u32,
    /// It was its mode's best when it was kept.
    pub is_best: bool,
    /// What the game came to.
    pub score: u32,
    /// As in an [`Ending`].
    pub frames: u32,
    /// Nothing in a mode that has no levels.
    pub level: Option<LevelId>,
    /// A starting state in postcard, and then moves.
    pub tape: Vec<u8>,
}

impl Replay {
    /// Version 2 had no basket, version 3 no twists, and version 4 no starting level in Cartload.
    pub const VERSION: u8 = 5;
    /// Version 1 had the level in its tape, and is converted with the rest of save format 1.
    pub const OLDEST_VERSION: u8 = 2;

    /// Whether a tape or a snapshot of this version can be played.
    pub fn can_read(version: u8) -> bool {
        (Self::OLDEST_VERSION..=Self::VERSION).contains(&version)
    }

    fn is_beaten_by(&self, ending: Ending) -> bool {
        !Self::can_read(self.version)
            || (ending.score, Reverse(ending.frames)) > (self.score, Reverse(self.frames))
    }
}

impl ModeData {
    /// A replay, and which of the two it is.
    pub fn replay(&self, which: Which) -> Option<(usize, &Replay)> {
        let kept = self.replays.iter().enumerate().filter_map(|(at, replay)| Some((at, replay.as_ref()?)));
        kept.filter(|(_, replay)| replay.is_best || which == Which::Last)
            .max_by_key(|(_, replay)| replay.sequence)
    }
}

impl Profile {
    /// Nothing if there was none, or it has given way in a full save.
    pub fn replay(&self, mode: ModeId, which: Which) -> Option<&Replay> {
        Some(self.mode(mode)?.replay(which)?.1)
    }

    pub(crate) fn keep_replay(
        &mut self,
        mode: ModeId,
        level: Option<LevelId>,
        tape: Vec<u8>,
        ending: Ending,
    ) {
        let all = self.modes.iter().flat_map(|data| &data.replays).filter_map(|replay| replay.as_ref());
        let sequence = all.map(|replay| replay.sequence.saturating_add(1)).max().unwrap_or(0);
        let data = self.mode_mut(mode);
        let best = data.replay(Which::Best);
        let is_best = ending.can_be_best && best.is_none_or(|(_, best)| best.is_beaten_by(ending));
        // Never over the best, which a power cut must leave whole.
        let spare = best.map_or(0, |(at, _)| 1 - at);
        let Ending { score, frames, .. } = ending;
        *data.replays[spare].edit() =
            Some(Replay { version: Replay::VERSION, sequence, is_best, score, frames, level, tape });
        if is_best {
            data.replays[1 - spare].take();
        }
    }
}
