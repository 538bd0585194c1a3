//! Two boards that grow as in Overgrowth, and attack each other.

mod attack;
mod report;
mod side;
mod spread;
mod throw;

pub use attack::{Attack, Cause};
pub use report::{News, Report};
pub use side::Side;
pub use spread::{Spread, perch};
pub use throw::Throw;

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

/// One game. In each frame, call [`Self::control`] for both sides and then [`Self::tick`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    sides: [Side; 2],
    /// It is asked for several times in each frame.
    outcome: Option<Outcome>,
    has_changed: bool,
}

impl Duel {
    /// By the Plain rules: no baskets, and only windfall is thrown. Both sides get the same deal.
    pub fn new(seed: u32, handicaps: [u8; 2]) -> Self {
        Self::between(handicaps.map(|handicap| Side::plain(deal_number(seed), handicap)))
    }

    /// Each side has its character's gift and [`Throw`], and every [`Cause`] attacks.
    pub fn with_baskets(seed: u32, handicaps: [u8; 2], characters: [Character; 2]) -> Self {
        let side = |at: usize| {
            Side::with_basket(deal_number(seed), handicaps[at], [characters[at], characters[1 - at]])
        };
        Self::between([0, 1].map(side))
    }

    fn between(sides: [Side; 2]) -> Self {
        Self { sides, outcome: None, has_changed: false }
    }

    /// Side 0 or side 1.
    pub fn side(&self, side: usize) -> &Side {
        &self.sides[side]
    }

    /// Those that have been played.
    pub fn frames(&self) -> u32 {
        self.sides[0].frames()
    }

    /// Nothing until a side has lost.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether a shot has landed or a row has grown in the last frame, on either side.
    pub(crate) fn has_changed(&self) -> bool {
        self.has_changed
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
        if self.outcome.is_some() {
            return Default::default();
        }
        self.has_changed = false;
        // Reports are large, and in most frames there is nothing to put into them.
        match (self.sides[0].advance(), self.sides[1].advance()) {
            ((None, None), (None, None)) => [Report::default(), Report::default()],
            (first, second) => self.follow_up([Report::of(first), Report::of(second)]),
        }
    }

    #[inline(never)]
    fn follow_up(&mut self, mut reports: [Report; 2]) -> [Report; 2] {
        let [first, second] = &mut self.sides;
        let thrown = [first.follow_up(&mut reports[0]), second.follow_up(&mut reports[1])];
        second.receive(&thrown[0]);
        first.receive(&thrown[1]);
        self.has_changed = reports.iter().any(Report::has_changed_the_board);
        self.outcome = Outcome::of([first.has_lost(), second.has_lost()]);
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

    /// A hash for [`Link::check`](crate::link::Link::check).
    pub fn fingerprint(&self) -> u32 {
        let plain = fingerprint(self.sides.iter().flat_map(Side::plain_state));
        self.sides.iter().fold(plain, |hash, side| side.hash_basket_state(hash))
    }
}

fn deal_number(seed: u32) -> u16 {
    Rng::new(seed).next_u32() as u16
}
