//! The choices that format 1 did not have, and who can be played.

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::cartload::{Goal, MOST_NEXT, Start};
use crate::{Character, CharacterSet};

/// The index of Duel's ladder.
const DUEL: usize = 0;

/// A record beside [`Options`](crate::save::Options) and [`Choices`](crate::save::Choices), whose layouts are fixed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Preferences {
    /// The one that was chosen last. [`Profile::character`] knows whether they can be played.
    pub character: Character,
    /// Overgrowth is played without the basket.
    pub plain_overgrowth: bool,
    /// Whether a cartridge that has a motor uses it.
    pub rumble: bool,
    /// Duel is played without baskets.
    pub plain_duel: bool,
    /// The rest of its set-up is among the choices.
    pub cartload: CartloadPreferences,
}

/// What was last chosen in Cartload's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CartloadPreferences {
    /// Until one is chosen, [`Profile::cartload_goal`] has that of format 1.
    pub goal: Option<Goal>,
    /// The starting level, and the deal.
    pub start: Start,
    /// How many of the coming figures are shown.
    pub next_figures: u8,
}

impl CartloadPreferences {
    pub(super) fn is_valid(&self) -> bool {
        self.start.is_valid() && (1..=MOST_NEXT).contains(&self.next_figures.into())
    }
}

impl Default for CartloadPreferences {
    fn default() -> Self {
        Self { goal: None, start: Start::default(), next_figures: MOST_NEXT as u8 }
    }
}

impl Profile {
    /// Medlar, and the rivals who have been beaten at Duel or on a visit.
    pub fn characters(&self) -> CharacterSet {
        let from_the_ladder = (2 << self.ladder(DUEL).beaten()) - 1;
        CharacterSet::from_bits(from_the_ladder | self.milestones.visitors_beaten)
    }

    /// From now on they can be played.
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

    /// The one that was chosen last.
    pub fn cartload_goal(&self) -> Goal {
        self.preferences.cartload.goal.unwrap_or(Goal::Plain(self.choices.cartload_mode))
    }

    /// The choices are kept in step, as far as they can be.
    pub fn choose_cartload_goal(&mut self, goal: Goal) {
        self.preferences.edit().cartload.goal = Some(goal);
        if let Goal::Plain(mode) = goal {
            self.choices.set(|choices| &mut choices.cartload_mode, mode);
        }
    }

    /// Nobody, by the Plain rules.
    pub fn overgrowth_character(&self) -> Option<Character> {
        Some(self.character()).filter(|_| !self.preferences.plain_overgrowth)
    }
}
