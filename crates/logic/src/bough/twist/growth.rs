//! The rows above the view, which come down as the low ones go.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::bough::{Board, ROWS_ABOVE_GRASS, RowCodes, Tile};

/// Those in view included.
pub const MAX_TREE_ROWS: usize = 40;

/// The part of a tree that the board has no room for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Growth {
    /// Rows come while fewer than this many are in view.
    pub view: u8,
    /// From the bottom up. A climb ends with the last, and in a visit they start again.
    pub rows: Vec<RowCodes, MAX_TREE_ROWS>,
}

impl Growth {
    /// Every row needs a fruit, so that the sling always has something to shoot.
    pub fn has_fruit(row: &[u8]) -> bool {
        row.iter().any(|&code| Tile::from_code(code).and_then(|tile| tile.piece().fruit()).is_some())
    }

    /// Whether it can go on above this board, with the row of index `next`.
    pub(super) fn is_valid(&self, board: &Board, next: usize) -> bool {
        // The next row is as long as the board's second, and they alternate from there.
        let fits =
            |(index, row): (usize, &RowCodes)| Self::has_fruit(&row[..board.row_len(index + next + 1)]);
        (1..=ROWS_ABOVE_GRASS).contains(&self.view.into())
            && !self.rows.is_empty()
            && self.rows.iter().enumerate().all(fits)
    }
}
