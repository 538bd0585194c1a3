//! Buttons, pressed no faster than a person can.

use crate::bough::AimSpeed;
use crate::bough::basket::Controls;
use crate::keys::{KeyMap, Keys, Pad, Repeat};

/// The frames between letting one button go and pressing the next.
const REST: u8 = 5;

#[derive(Default)]
pub struct Thumbs {
    pad: Pad,
    resting: u8,
}

impl Thumbs {
    /// Holds `wanted` down as soon as it can, and reads the pad as the player's is read.
    pub fn press(&mut self, wanted: Keys) -> Controls {
        let held = self.pad.all_held();
        self.resting = if held.is_empty() || held == wanted { self.resting.saturating_sub(1) } else { REST };
        self.pad.update(if self.resting == 0 { wanted } else { Keys::empty() });
        Controls::read(&self.pad, &KeyMap::default(), AimSpeed::default(), Repeat::MENU)
    }
}
