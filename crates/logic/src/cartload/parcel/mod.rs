//! Parcels: a loaded cart, and a list of figures that must empty it. docs/makers/parcels.md has the rules.

mod game;
mod hoist;
mod pace;
mod press;
mod proof;
mod trail;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use heapless::String;
use serde::{Deserialize, Serialize};

pub use game::Game;
pub use hoist::{Hoist, Placement, Pose};
pub use pace::Pace;
pub use press::Press;
pub use proof::{Flaw, Proof};

use super::{Cart, Crate, Figure, FigureSet};
use crate::Fruit;

/// With these, a cart fits the screen between its slates.
pub const COLUMNS: RangeInclusive<u8> = 4..=12;
/// The heights that fit the screen.
pub const ROWS: RangeInclusive<u8> = 6..=13;
/// In one parcel's list.
pub const MAX_FIGURES: usize = 10;
/// Of one figure. The cost of a turn grows with the square of this.
pub const MAX_BLOCKS: usize = 8;
/// In characters.
pub const MAX_NAME: usize = 16;
/// In characters: one line on the screen.
pub const MAX_NOTE: usize = 34;

/// For one row. Several at once earn this times the square of their number.
const POINTS_PER_ROW: u32 = 100;
/// The largest picture of a crate.
const PITCH: u16 = 16;

/// A level of Parcels, as its file gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    /// It is no part of the parcel's identity.
    pub name: String<MAX_NAME>,
    /// Hints at its idea. It may be empty.
    pub note: String<MAX_NOTE>,
    /// Of the cart, within [`COLUMNS`].
    pub columns: u8,
    /// Of the cart, within [`ROWS`].
    pub rows: u8,
    /// The cells of the rows that have crates, from the floor up and from the left.
    pub load: Vec<Cell>,
    /// In the order in which they come.
    pub figures: Vec<Figure>,
    /// Its hints come from this.
    pub proof: Proof,
}

/// A cell of a parcel's load. It is stored in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    const EMPTY: Self = Self(u8::MAX);
    const RUBBLE: Self = Self(u8::MAX - 1);

    /// Nothing stands for an empty cell.
    pub fn new(filling: Option<Crate>) -> Self {
        match filling {
            Some(Crate::Of(fruit)) => Self(fruit as u8),
            Some(Crate::Rubble) => Self::RUBBLE,
            None => Self::EMPTY,
        }
    }

    /// Nothing for an empty cell.
    pub fn filling(self) -> Option<Crate> {
        match self {
            Self::RUBBLE => Some(Crate::Rubble),
            Self(kind) => Fruit::ALL.get(usize::from(kind)).copied().map(Crate::Of),
        }
    }
}

impl Parcel {
    /// Figure `i` of the set is the `i`th to come. The set has no name, and asks for the largest pitch.
    pub fn set(&self) -> FigureSet {
        FigureSet {
            name: String::new(),
            columns: self.columns,
            rows: self.rows,
            pitch: PITCH,
            points_per_line: POINTS_PER_ROW,
            points_per_level: crate::TOP_SCORE,
            levels: 1,
            figures: self.figures.iter().take(MAX_FIGURES).cloned().collect(),
        }
    }

    /// As the game starts.
    pub fn cart(&self) -> Cart {
        let mut cart = Cart::new(self.columns, self.rows);
        for (row, cells) in self.load.chunks(self.columns.into()).enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                if let Some(filling) = cell.filling() {
                    cart.set(column, row, filling);
                }
            }
        }
        cart
    }

    /// Those of the load and of all the figures. Only a whole number of rows can be carted off.
    pub fn crates(&self) -> usize {
        let loaded = self.load.iter().filter(|cell| cell.filling().is_some()).count();
        loaded + self.figures.iter().map(|figure| figure.blocks.len()).sum::<usize>()
    }
}
