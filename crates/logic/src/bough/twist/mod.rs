//! Twists and visitors. They wrap a [`BasketGame`](super::basket::BasketGame), and act by shots and never by the clock.
//!
//! [`Twists`] is what a round's file asks for, and never changes. A [`TwistGame`] plays it: after each shot the twists
//! take stock, and then the tree answers. Each change that it makes is told as a [`Happening`].

mod effort;
mod fit;
mod game;
mod geometry;
mod goals;
mod growth;
mod happening;
mod player;
mod scene;
mod seesaw;
mod stored;
mod turn;
mod visitors;
mod wheel;
mod work;

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};

pub use fit::{
    LIMITS, Misfit, ORDER_COUNTS, Part, SEESAW_STEPS, STAMINAS, VIEWS, VisitMisfit, WHEEL_RADII, WINDS,
};
pub use game::{Loss, TwistGame};
pub use goals::{LIGHT_IN_A_HOLLOW, MAX_LIMIT, MAX_ORDERED_KINDS};
pub use growth::{Growth, MAX_TREE_ROWS};
pub use happening::{Happening, Shift};
pub use player::{Blindness, HeedingPlayer};
pub use seesaw::{MAX_TILT, SEESAW_ROWS};
pub use visitors::{BURR_REACH, BURR_ROWS, FULL_HOARD, HEAVY_WINDFALL, Tell, Visit, Visitor};
pub use wheel::Wheel;

use crate::Fruit;

/// The strongest wind, either way.
pub const MAX_WIND: i8 = 3;
/// The winds of a round repeat after at most this many shots.
pub const MAX_WINDS: usize = 12;

/// A rule that a round may add. `docs/makers/twists.md` has each in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Twist {
    /// Chicks have to be cut loose.
    Fledglings,
    /// Islands of pieces hang from twigs.
    Twigs,
    /// So many of certain kinds have to come down.
    Order,
    /// The tree is taller than the screen, and its crown has to be reached.
    Climb,
    /// Shots are blown aside.
    Wind,
    /// Two boughs tilt by what hangs from them.
    Seesaw,
    /// Part of the board turns after each shot.
    Wheel,
}

impl Twist {
    /// Indexed by `twist as usize`.
    pub const ALL: [Self; 7] =
        [Self::Fledglings, Self::Twigs, Self::Order, Self::Climb, Self::Wind, Self::Seesaw, Self::Wheel];

    /// As the player reads it.
    pub const fn name(self) -> &'static str {
        ["Fledglings", "Twigs", "Order", "Climb", "Wind", "Seesaw", "Wheel"][self as usize]
    }

    /// As the tool prints it.
    pub const fn word(self) -> &'static str {
        ["fledglings", "twigs", "order", "climb", "wind", "seesaw", "wheel"][self as usize]
    }
}

/// All that sets a round apart from a plain one. It is part of the round's identity, so its encoding must never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Twists {
    /// The round is won when no chick is left.
    pub has_fledglings: bool,
    /// Whether the board starts with a twig. [`Self::follow`] sets this and `has_fledglings`.
    pub has_twigs: bool,
    /// The round is won when so many of each of these kinds have come down.
    pub order: Vec<(Fruit, u8), MAX_ORDERED_KINDS>,
    /// The shots within which it must be won.
    pub limit: Option<u8>,
    /// One for each shot, over and over.
    pub winds: Vec<i8, MAX_WINDS>,
    /// The pieces of difference that tilt it by a row.
    pub seesaw: Option<u8>,
    /// Its hub is a prop on the board.
    pub wheel: Option<Wheel>,
    /// A climb's rows, or those that keep a visit supplied.
    pub growth: Option<Growth>,
    /// With the stamina that they come with.
    pub visitor: Option<(Visitor, u8)>,
}

impl Twists {
    /// Whether it has neither a twist nor a visitor.
    pub fn is_plain(&self) -> bool {
        self.visitor.is_none() && self.kinds().next().is_none()
    }

    /// A visit has none: its wind and its growth are the visitor's.
    pub fn has(&self, twist: Twist) -> bool {
        self.visitor.is_none()
            && match twist {
                Twist::Fledglings => self.has_fledglings,
                Twist::Twigs => self.has_twigs,
                Twist::Order => !self.order.is_empty(),
                Twist::Climb => self.growth.is_some(),
                Twist::Wind => !self.winds.is_empty(),
                Twist::Seesaw => self.seesaw.is_some(),
                Twist::Wheel => self.wheel.is_some(),
            }
    }

    /// Those that it [has](Self::has), in the order of [`Twist::ALL`].
    pub fn kinds(&self) -> impl Iterator<Item = Twist> + '_ {
        Twist::ALL.into_iter().filter(|&twist| self.has(twist))
    }

    /// Without their stamina.
    pub fn visitor(&self) -> Option<Visitor> {
        self.visitor.map(|(visitor, _)| visitor)
    }

    /// Whether it is won otherwise than by clearing the board.
    pub fn has_own_goal(&self) -> bool {
        self.has_fledglings || !self.order.is_empty() || self.growth.is_some() || self.visitor.is_some()
    }

    /// The wind that meets the shot of this number, from 0.
    pub fn wind_for(&self, shot: u16) -> i8 {
        usize::from(shot).checked_rem(self.winds.len()).map_or(0, |at| self.winds[at])
    }
}

/// `plain`, `twigs+wind` or `visitor burr`.
impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.visitor() {
            Some(visitor) => write!(f, "visitor {}", visitor.word()),
            None if self.is_plain() => f.write_str("plain"),
            None => self.kinds().enumerate().try_for_each(|(index, twist)| {
                write!(f, "{}{}", if index > 0 { "+" } else { "" }, twist.word())
            }),
        }
    }
}
