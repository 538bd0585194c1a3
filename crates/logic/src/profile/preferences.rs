//! The choices that format 1 did not have, and who can be played.

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::{Character, CharacterSet};

/// The index of Duel's ladder.
const DUEL: usize = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preferences {
    /// The one that was chosen last. [`Profile::character`] knows whether they can be played.
    pub character: Character,
    /// Overgrowth is played without the basket.
    pub plain_overgrowth: bool,
    pub rumble: bool,
    /// Duel is played without baskets.
    pub plain_duel: bool,
}

impl Profile {
    /// Medlar, and the rivals who have been beaten at Duel or on a visit.
    pub fn characters(&self) -> CharacterSet {
        let from_the_ladder = (2 << self.ladder(DUEL).beaten()) - 1;
        CharacterSet::from_bits(from_the_ladder | self.milestones.visitors_beaten)
    }

    pub fn note_visitor_beaten(&mut self, rival: Character) {
        let beaten = self.milestones.visitors_beaten | 1 << rival as u8;
        self.milestones.set(|milestones| &mut milestones.visitors_beaten, beaten);
    }

    /// Whom the player plays, where there is a choice.
    pub fn character(&self) -> Character {
        Some(self.preferences.character)
            .filter(|&chosen| self.characters().contains(chosen))
            .unwrap_or_default()
    }

    /// Nobody, by the Plain rules.
    pub fn overgrowth_character(&self) -> Option<Character> {
        Some(self.character()).filter(|_| !self.preferences.plain_overgrowth)
    }
}
