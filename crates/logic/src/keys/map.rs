//! The player's own choice of buttons.

use serde::{Deserialize, Serialize};

use super::{Keys, Pad};

/// Which button does each button's job in one game. START always stays, so that a pause is always at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyMap([u8; 10]);

impl Default for KeyMap {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])
    }
}

impl KeyMap {
    /// The button that does what `job` does by default.
    pub fn button_for(&self, job: Keys) -> Keys {
        Keys::from_bits_truncate(1 << self.0[job.index()])
    }

    /// Gives a job to a button. The job that the button had goes to the one that is set free.
    pub fn assign(&mut self, job: Keys, button: Keys) {
        if !(job | button).contains(Keys::START)
            && let Some(other) = self.0.iter().position(|&index| usize::from(index) == button.index())
        {
            self.0.swap(job.index(), other);
        }
    }

    /// Whether every button has one job.
    pub fn is_possible(&self) -> bool {
        (0..10).all(|index| self.0.contains(&index)) && self.button_for(Keys::START) == Keys::START
    }

    /// The pad as the game should see it.
    pub fn apply(&self, pad: &Pad) -> Pad {
        // `==` would call `memcmp`, which is slow on the console.
        if self.0.iter().zip(0..).all(|(&button, job)| button == job) {
            return pad.clone();
        }
        let mut seen = Pad::default();
        if !(pad.held | pad.pressed).is_empty() {
            for (job, &button) in self.0.iter().enumerate() {
                let moved = |keys: Keys| Keys::from_bits_retain((keys.bits() >> button & 1) << job);
                seen.held |= moved(pad.held);
                seen.pressed |= moved(pad.pressed);
                seen.frames_down[job] = pad.frames_down[usize::from(button)];
            }
        }
        seen
    }
}
