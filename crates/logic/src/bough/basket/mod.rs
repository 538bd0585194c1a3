//! The basket, its gifts and streaks. They wrap a [`Game`](super::Game), whose own rules stay as they are.

mod controls;
mod flight;
mod game;
mod gift;
mod impact;

use serde::{Deserialize, Serialize};

pub use controls::{Controls, Handling, Turn};
pub use flight::GiftFlight;
pub use game::{BasketGame, POINTS_UNDER_PAR};
pub use gift::{Gift, Strike};
pub use impact::{Impact, Missile, ShotEvent};

use crate::Character;

/// A longer streak multiplies points by no more than this.
pub const TOP_MULTIPLIER: u8 = 5;

/// What a player has gathered towards a gift, and how many shots in a row have hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Basket {
    character: Character,
    /// Up to the gift's [cost](Gift::cost), at which it holds the gift.
    windfall: u8,
    /// The gift is in the sling.
    is_loaded: bool,
    streak: u8,
}

impl Basket {
    /// Empty, and without a streak.
    pub fn new(character: Character) -> Self {
        Self { character, windfall: 0, is_loaded: false, streak: 0 }
    }

    /// With this much windfall in it already, or as much as it holds.
    pub fn holding(character: Character, windfall: usize) -> Self {
        let mut basket = Self::new(character);
        basket.gather(windfall);
        basket
    }

    /// Whose gift it earns.
    pub fn character(&self) -> Character {
        self.character
    }

    /// What it holds when it is full.
    pub fn gift(&self) -> Gift {
        self.character.gift()
    }

    /// The pieces gathered so far, up to the gift's [cost](Gift::cost).
    pub fn windfall(&self) -> u8 {
        self.windfall
    }

    /// In the basket or in the sling.
    pub fn has_gift(&self) -> bool {
        self.windfall == self.gift().cost()
    }

    /// Whether the next shot is the gift.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// The hits since the last miss.
    pub fn streak(&self) -> u8 {
        self.streak
    }

    /// What the latest hit's points were multiplied by.
    pub fn multiplier(&self) -> u8 {
        self.streak.clamp(1, TOP_MULTIPLIER)
    }

    /// What does not fit is lost. Says whether this has earned the gift.
    fn gather(&mut self, windfall: usize) -> bool {
        let had_gift = self.has_gift();
        self.windfall =
            usize::from(self.windfall).saturating_add(windfall).min(self.gift().cost().into()) as u8;
        self.has_gift() && !had_gift
    }

    fn is_valid(&self) -> bool {
        self.windfall <= self.gift().cost() && (self.has_gift() || !self.is_loaded)
    }
}
