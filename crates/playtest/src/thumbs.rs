//! The buttons of a game that is played on the ROM and on the desktop at once.

use logic::keys::{Gate, Pad};

use crate::Keys;

/// Passes buttons through the ROM's own gate, so that the desktop's game counts the same presses.
#[derive(Clone, Default)]
pub struct Thumbs {
    gate: Gate,
    /// Of the last two frames.
    recent: [Keys; 2],
}

impl Thumbs {
    /// What the ROM's game sees of this frame's buttons.
    pub fn hold(&mut self, keys: Keys) -> &Pad {
        self.recent = [self.recent[1], keys];
        self.gate.read(keys, Keys::empty());
        self.gate.deliver(Keys::empty())
    }

    /// Whether any press would count now, and not be taken for a bounce.
    pub fn are_lifted(&self) -> bool {
        self.recent.iter().all(Keys::is_empty)
    }
}
