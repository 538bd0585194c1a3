//! Which cells touch which, worked out a row at a time.

use core::array;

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
    #[inline(never)] // On the console it is in fast RAM.
    pub(super) fn beside(&self, cells: &CellSet) -> CellSet {
        let mut beside = CellSet::default();
        (0..ROWS.min(cells.depth() + 1)).for_each(|row| beside.insert_row(row, self.bits_beside(cells, row)));
        beside
    }

    /// Those of `pieces` that have no path among them to the top row, or to the side of one of the `holders`.
    pub(super) fn cut_off(&self, pieces: CellSet, holders: CellSet) -> CellSet {
        let [rows, mut held] =
            [pieces, holders].map(|cells| array::from_fn::<_, ROWS, _>(|row| cells.row_bits(row)));
        spread_hold(&rows, &mut held, self.is_short(0));
        pieces - CellSet::from_rows(|row| held.get(row).copied().unwrap_or(0))
    }
}

/// Adds to what is `held` all `pieces` that hang from it or from the top. Each row has a bit for each column.
pub(super) fn spread_hold(pieces: &[u16], held: &mut [u16], top_is_short: bool) {
    held[0] |= pieces[0];
    let mut has_spread = true;
    while core::mem::take(&mut has_spread) {
        for row in 1..pieces.len() {
            let (above, below) = (held[row - 1], held.get(row + 1).copied().unwrap_or(0));
            let slanting = touched_from(above | below, (row % 2 == 0) != top_is_short);
            while let new @ 1.. = (held[row] << 1 | held[row] >> 1 | slanting) & pieces[row] & !held[row] {
                (held[row], has_spread) = (held[row] | new, true);
            }
        }
    }
}

/// The columns that these of a row touch in the row above or below.
pub(super) fn touched_from(columns: u16, is_short: bool) -> u16 {
    columns | if is_short { columns << 1 } else { columns >> 1 }
}
