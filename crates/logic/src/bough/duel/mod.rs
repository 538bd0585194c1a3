//! Two boards that grow as in Overgrowth, and attack each other.

mod attack;
mod report;
mod side;
mod throw;

pub use attack::{Attack, Cause};
pub use report::{News, Report};
pub use side::Side;
pub use throw::{Spread, Throw, perch};

use super::basket::{Controls, Handling};
use super::{Input, Steered};
use crate::versus::{Outcome, fingerprint};
use crate::{Character, Rng};

/// The frames that a side has for each shot, before the sling goes off by itself.
pub const SHOT_CLOCK: u16 = 420;
/// The thrown pieces that land after one shot.
pub const MOST_LANDING: usize = 8;
/// What is thrown at a side that has this many waiting is lost.
pub const MOST_WAITING: usize = 48;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    sides: [Side; 2],
}

impl Duel {
    /// By the Plain rules: no baskets, and only windfall is thrown. Both sides get the same deal.
    pub fn new(seed: u32, handicaps: [u8; 2]) -> Self {
        Self { sides: handicaps.map(|handicap| Side::plain(deal_number(seed), handicap)) }
    }

    /// Each side has its character's gift and [`Throw`], and every [`Cause`] attacks.
    pub fn with_baskets(seed: u32, handicaps: [u8; 2], characters: [Character; 2]) -> Self {
        let side = |at: usize| {
            Side::with_basket(deal_number(seed), handicaps[at], [characters[at], characters[1 - at]])
        };
        Self { sides: [0, 1].map(side) }
    }

    pub fn side(&self, side: usize) -> &Side {
        &self.sides[side]
    }

    pub fn frames(&self) -> u32 {
        self.sides[0].frames()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(self.sides.each_ref().map(Side::has_lost))
    }

    /// The first half of a frame, for one side.
    pub fn control(&mut self, side: usize, controls: Controls) -> Handling {
        if self.outcome().is_some() {
            return Handling::default();
        }
        self.sides[side].control(controls)
    }

    /// The second half, for both. Neither side's throw can land in the frame in which it is made.
    pub fn tick(&mut self) -> [Report; 2] {
        let mut reports = [Report::default(), Report::default()];
        if self.outcome().is_none() {
            let [first, second] = &mut self.sides;
            let thrown = [first.advance(&mut reports[0]), second.advance(&mut reports[1])];
            second.receive(&thrown[0]);
            first.receive(&thrown[1]);
        }
        reports
    }

    /// [`Self::control`] without the gift's button, which is all that the Plain rules need.
    pub fn steer(&mut self, side: usize, input: Input) -> Steered {
        self.control(side, input.into()).sling
    }

    /// [`Self::tick`], as the Plain rules tell it.
    pub fn advance(&mut self) -> [News; 2] {
        self.tick().map(Report::into_plain)
    }

    pub fn fingerprint(&self) -> u32 {
        let plain = fingerprint(self.sides.iter().flat_map(Side::plain_state));
        self.sides.iter().fold(plain, |hash, side| side.hash_basket_state(hash))
    }
}

fn deal_number(seed: u32) -> u16 {
    Rng::new(seed).next_u32() as u16
}
