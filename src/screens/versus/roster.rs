//! Whom one player can play, and whom they have chosen.

use logic::Character;
use logic::profile::Profile;

use crate::ui::menu::cycled;

#[derive(Clone, Copy)]
pub struct Roster {
    /// They are the first so many of [`Character::ALL`].
    count: u8,
    chosen: u8,
}

impl Roster {
    pub fn of(save: &Profile) -> Self {
        Self { count: save.characters().len() as u8, chosen: save.character() as u8 }
    }

    pub fn to_byte(self) -> u8 {
        self.count << 4 | self.chosen
    }

    /// Any byte is some roster.
    pub fn from_byte(byte: u8) -> Self {
        let count = (byte >> 4).clamp(1, Character::ALL.len() as u8);
        Self { count, chosen: (byte & 15).min(count - 1) }
    }

    pub fn chosen(self) -> Character {
        Character::ALL[usize::from(self.chosen)]
    }

    pub fn is_alone(self) -> bool {
        self.count == 1
    }

    pub fn turn(&mut self, step: i32) {
        self.chosen = cycled(self.chosen.into(), step, self.count.into()) as u8;
    }

    /// For the player at this console.
    pub fn keep(self, save: &mut Profile) {
        save.preferences.set(|preferences| &mut preferences.character, self.chosen());
    }
}
