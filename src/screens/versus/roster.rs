//! Whom one player can play, and whom they have chosen.

use logic::profile::Profile;
use logic::{Character, CharacterSet};

/// Those of the five rivals, in a roster's byte. Medlar needs none.
const RIVALS_BITS: u8 = 5;

#[derive(Clone, Copy)]
pub struct Roster {
    playable: CharacterSet,
    chosen: Character,
}

impl Roster {
    pub fn of(save: &Profile) -> Self {
        Self { playable: save.characters(), chosen: save.character() }
    }

    pub fn to_byte(self) -> u8 {
        (self.chosen as u8) << RIVALS_BITS | self.playable.bits() >> 1
    }

    /// Any byte is some roster.
    pub fn from_byte(byte: u8) -> Self {
        let playable = CharacterSet::from_bits(byte << 1);
        let chosen =
            Character::ALL.get(usize::from(byte >> RIVALS_BITS)).filter(|&&it| playable.contains(it));
        Self { playable, chosen: chosen.copied().unwrap_or_default() }
    }

    pub fn chosen(self) -> Character {
        self.chosen
    }

    pub fn is_alone(self) -> bool {
        !self.playable.has_rivals()
    }

    pub fn turn(&mut self, step: i32) {
        self.chosen = self.playable.after(self.chosen, step);
    }

    /// For the player at this console.
    pub fn keep(self, save: &mut Profile) {
        save.preferences.set(|preferences| &mut preferences.character, self.chosen());
    }
}
