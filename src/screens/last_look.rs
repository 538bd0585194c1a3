//! The time from the end of a solo game to its results.

/// Even a player who has pressed START waits for this many frames, in which the score is written.
const SHORTEST: u8 = 4;

#[derive(Default)]
pub struct LastLook {
    frames: u8,
    is_hurried: bool,
}

impl LastLook {
    pub fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub fn has_begun(&self) -> bool {
        self.frames > 0
    }

    /// Counts a frame, and says whether it has lasted for `length` of them.
    pub fn tick(&mut self, length: u8) -> bool {
        self.frames = self.frames.saturating_add(1);
        self.frames >= if self.is_hurried { SHORTEST } else { length }
    }
}
