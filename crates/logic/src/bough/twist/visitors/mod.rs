//! The eight visitors. Each has stamina, shows a deed before doing it, can be foiled, and changes as they tire.

mod bout;
mod burr;
mod frost;
mod gale;
mod loam;
mod prospect;
mod queen;
mod sixpence;
mod tansy;
mod vesper;
mod visit;

use serde::{Deserialize, Serialize};

pub use burr::{BURR_REACH, BURR_ROWS};
pub use loam::HEAVY_WINDFALL;
pub use sixpence::FULL_HOARD;
pub use visit::Visit;

use crate::bough::{Cell, CellSet, Point};
use crate::{Character, Fruit};

/// In the order of the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Visitor {
    /// Walks in the way of shots. Windfall on his spines tires him.
    Burr,
    /// Kicks a row along. Taking fruit from that row trips her.
    Tansy,
    /// Steals the marked fruit, unless it is taken first.
    Sixpence,
    /// Walls herself in on a comb. A shot that touches it drives her on.
    Queen,
    /// Heaves the grass line up. A heavy windfall sends him down.
    Loam,
    /// Hides fruit under leaves. A hit through his eye takes his breath.
    Gale,
    /// Shoots at the same tree, and tires when she has nothing to pick.
    Vesper,
    /// Freezes again what was thawed, unless it is taken first.
    Frost,
}

impl Visitor {
    /// Indexed by `visitor as usize`.
    pub const ALL: [Self; 8] = [
        Self::Burr,
        Self::Tansy,
        Self::Sixpence,
        Self::Queen,
        Self::Loam,
        Self::Gale,
        Self::Vesper,
        Self::Frost,
    ];

    /// As it begins a sentence.
    pub const fn name(self) -> &'static str {
        ["Burr", "Tansy", "Sixpence", "The Wasp Queen", "Loam", "The Gale", "Vesper", "Old Frost"]
            [self as usize]
    }

    /// As in a round file.
    pub const fn word(self) -> &'static str {
        ["burr", "tansy", "sixpence", "queen", "loam", "gale", "vesper", "frost"][self as usize]
    }

    /// Five of them can take the sling.
    pub const fn character(self) -> Option<Character> {
        match self {
            Self::Burr => Some(Character::Burr),
            Self::Tansy => Some(Character::Tansy),
            Self::Sixpence => Some(Character::Sixpence),
            Self::Loam => Some(Character::Loam),
            Self::Vesper => Some(Character::Vesper),
            Self::Queen | Self::Gale | Self::Frost => None,
        }
    }
}

/// What a visitor shows, besides [their marks](Visit::marks).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tell {
    /// Where he stands, and where he goes next, in pixels from the left trunk. A bump sinks the bough.
    Burr {
        /// His middle now.
        x: i32,
        /// His middle after the next shot, unless that feeds him.
        next_x: i32,
        /// That stride ends at a trunk.
        will_bump: bool,
    },
    /// Which way the marked row will slide: 1 is to the right.
    Tansy {
        /// 1 or -1.
        step: i8,
    },
    /// How near she is to winning.
    Sixpence {
        /// The fruit that she has stolen, up to [`FULL_HOARD`].
        hoard: u8,
    },
    /// Where she is, and where she goes next.
    Queen {
        /// A shot that touches this one tires her.
        comb: Cell,
        /// She moves there when she is hit, or has filled her comb.
        next_comb: Cell,
    },
    /// A windfall reaches him only while he is up. How high he has heaved the grass is the
    /// [game's](crate::bough::Game::heaved).
    Loam {
        /// Above the ground.
        is_up: bool,
    },
    /// The eye does not sink with the bough: it is given as for one that has not sunk.
    Gale {
        /// Its centre.
        eye: Point,
        /// The shot in the air has been through it.
        is_threaded: bool,
    },
    /// She shoots whichever of these takes more.
    Vesper {
        /// She has the second only when she has tired.
        fruit: [Option<Fruit>; 2],
    },
    /// The stage is from 0 to 2. What has thawed is marked for its last shot.
    Frost {
        /// It rises with each third of his stamina that he loses.
        stage: u8,
        /// The fruit that he will freeze again.
        thawed: CellSet,
    },
}
