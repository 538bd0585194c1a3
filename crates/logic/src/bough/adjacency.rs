//! Which cells touch which, worked out a row at a time.

use super::{Board, CellSet, ROWS};

impl Board {
    pub(super) fn row_mask(&self, row: usize) -> u16 {
        (1 << self.row_len(row)) - 1
    }

    /// The cells of a row that touch any of these.
    pub(super) fn bits_beside(&self, cells: &CellSet, row: usize) -> u16 {
        let (level, above) =
            (cells.row_bits(row), row.checked_sub(1).map_or(0, |above| cells.row_bits(above)));
        let slanting = touched_from(above | cells.row_bits(row + 1), !self.is_short(row));
        (level << 1 | level >> 1 | slanting) & self.row_mask(row)
    }

    /// The cells that touch any of these.
    pub(super) fn beside(&self, cells: &CellSet) -> CellSet {
        let rows = (cells.depth() + 1).min(ROWS);
        CellSet::from_rows(|row| if row < rows { self.bits_beside(cells, row) } else { 0 })
    }
}

/// The columns that these of a row touch in the row above or below.
pub(super) fn touched_from(columns: u16, is_short: bool) -> u16 {
    columns | if is_short { columns << 1 } else { columns >> 1 }
}
