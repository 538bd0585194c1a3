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
    Burr,
    Tansy,
    Sixpence,
    Queen,
    Loam,
    Gale,
    Vesper,
    Frost,
}

impl Visitor {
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
        x: i32,
        next_x: i32,
        will_bump: bool,
    },
    /// Which way the marked row will slide: 1 is to the right.
    Tansy {
        step: i8,
    },
    Sixpence {
        hoard: u8,
    },
    Queen {
        comb: Cell,
        next_comb: Cell,
    },
    /// A windfall reaches him only while he is up. How high he has heaved the grass is the
    /// [game's](crate::bough::Game::heaved).
    Loam {
        is_up: bool,
    },
    /// The eye does not sink with the bough: it is given as for one that has not sunk.
    Gale {
        eye: Point,
        is_threaded: bool,
    },
    /// She shoots whichever of these takes more.
    Vesper {
        fruit: [Option<Fruit>; 2],
    },
    /// The stage is from 0 to 2. What has thawed is marked for its last shot.
    Frost {
        stage: u8,
        thawed: CellSet,
    },
}
