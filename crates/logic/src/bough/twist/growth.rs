//! The rows above the view, which come down as the low ones go.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::bough::{ROWS_ABOVE_GRASS, RowCodes, Tile};

/// Those in view included.
pub const MAX_TREE_ROWS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Growth {
    /// Rows come while fewer than this many are in view.
    pub view: u8,
    /// From the bottom up. A climb ends with the last, and in a visit they start again.
    pub rows: Vec<RowCodes, MAX_TREE_ROWS>,
}

impl Growth {
    /// Every row needs a fruit, so that the sling always has something to shoot.
    pub fn has_fruit(row: &RowCodes) -> bool {
        row.iter().any(|&code| Tile::from_code(code).and_then(|tile| tile.piece().fruit()).is_some())
    }

    pub(super) fn is_valid(&self) -> bool {
        (1..=ROWS_ABOVE_GRASS).contains(&self.view.into())
            && !self.rows.is_empty()
            && self.rows.iter().all(Self::has_fruit)
    }
}
