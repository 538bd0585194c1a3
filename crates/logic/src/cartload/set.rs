use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

use super::Shape;
use crate::{Fruit, Rng};

/// Of a cart.
pub const MIN_COLUMNS: usize = 4;
/// Of a cart.
pub const MIN_ROWS: usize = 6;
/// A row of the cart is the bits of one `u32`.
pub const MAX_COLUMNS: usize = 32;
/// Of a cart.
pub const MAX_ROWS: usize = 24;
/// In one set.
pub const MAX_FIGURES: usize = 32;
/// Of one figure.
pub const MAX_BLOCKS: usize = 16;
/// The most characters of a set's name that the console shows.
pub const MAX_NAME: usize = 14;

/// A cart's size, its figures and its scoring: all that a figure file says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FigureSet {
    /// It gives the set's [mark](Self::mark), and is no part of its identity.
    pub name: String<MAX_NAME>,
    /// Of the cart, from [`MIN_COLUMNS`] to [`MAX_COLUMNS`].
    pub columns: u8,
    /// Of the cart, from [`MIN_ROWS`] to [`MAX_ROWS`].
    pub rows: u8,
    /// The pixels from one crate to the next that the file asks for.
    pub pitch: u16,
    /// For each full row, however many go together.
    pub points_per_line: u32,
    /// The level rises with each multiple of this. It must not be zero.
    pub points_per_level: u32,
    /// A Delivery is won by passing the last.
    pub levels: u8,
    /// Each comes once in every shuffle.
    pub figures: Vec<Figure, MAX_FIGURES>,
}

/// Crates that fall as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure {
    /// The fruit in all of its crates.
    pub kind: Fruit,
    /// Columns to the right of the figure's centre, and rows above it.
    pub blocks: Vec<(i8, i8), MAX_BLOCKS>,
}

impl FigureSet {
    /// Stands for the set in a save. It comes from the name, so that adding a set disturbs no other's records.
    pub fn mark(&self) -> u16 {
        Rng::from_bytes(self.name.bytes()).next_u32() as u16
    }

    /// The column in which a new figure has its centre.
    pub fn middle_column(&self) -> i32 {
        i32::from(self.columns / 2)
    }

    /// Whether a figure can appear in the empty cart, and move down a row.
    pub fn has_room_for(&self, figure: &Figure) -> bool {
        let shape = Shape::new(figure, 0);
        let left = self.middle_column() + shape.left();
        left >= 0 && left + shape.width() <= self.columns.into() && shape.height() < self.rows.into()
    }
}
