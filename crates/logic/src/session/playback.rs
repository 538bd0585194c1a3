use super::Snapshot;
use crate::level::{FindLevel, Level};
use crate::profile::Replay;

/// A game that plays itself from a tape. It leaves the profile alone.
pub trait Playback: Sized {
    /// What its tape starts with: the mode's snapshot, unless the mode writes its whole tape at the end.
    type Start: Snapshot;
    /// What a frame brought, for the screen to show.
    type Event;

    /// Nothing if no play leads to `start`, or it needs a level that this ROM lacks.
    fn new(start: Self::Start, moves: &[u8], level: Option<Level>) -> Option<Self>;

    /// Plays a frame. A game without a clock makes no new move until the watcher `is_ready`.
    fn step(&mut self, is_ready: bool) -> Self::Event;

    /// So far. At the end it is the replay's own.
    fn score(&self) -> u32;

    /// Whether there is nothing more to watch.
    fn is_over(&self) -> bool;

    /// Nothing if the replay was made with other rules or levels.
    fn open(replay: &Replay, levels: impl FindLevel) -> Option<Self> {
        let (start, moves) = Self::Start::read(replay.version, &replay.tape)?;
        Self::new(start, moves, replay.level.and_then(|id| levels.find_level(id)))
    }
}
