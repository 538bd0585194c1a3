//! Where thrown pieces land.

use core::ops::Range;

use crate::Rng;
use crate::bough::adjacency::touched_from;
use crate::bough::{Board, Cell, ROWS, ROWS_ABOVE_GRASS};

/// The pattern in which a character's pieces come down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spread {
    /// In any cell from which a piece can hang.
    AllOver,
    /// In the middle four cells of a long row, or three of a short one.
    Middle,
    /// In the two cells beside each trunk.
    Sides,
    /// In the highest row that has room.
    Layer,
}

impl Spread {
    /// An empty cell that hangs from the bough or from a piece. It is outside the pattern only if that is full down to the
    /// grass line, and below the line only if all is.
    pub fn perch(self, board: &Board, scatter: &mut Rng) -> Option<Cell> {
        Perches::new(self, board).choose(scatter)
    }
}

/// An empty cell that hangs from the bough or from a piece. It is below the grass line only if no other is.
pub fn perch(board: &Board, scatter: &mut Rng) -> Option<Cell> {
    Spread::AllOver.perch(board, scatter)
}

/// A bit for each column that counts, in the even rows and in the odd ones.
type Columns = [u16; 2];

const ALL_COLUMNS: Columns = [u16::MAX; 2];

/// The empty cells that have something above them. Finding them anew for each piece would be too slow.
pub(super) struct Perches {
    rows: [u16; ROWS],
    spread: Spread,
    columns: Columns,
}

impl Perches {
    pub fn new(spread: Spread, board: &Board) -> Self {
        let sides = [0, 1].map(|row| 0b11 | 0b11 << (board.row_len(row) - 2));
        let columns = match spread {
            Spread::Middle => sides.map(|sides: u16| !sides),
            Spread::Sides => sides,
            Spread::AllOver | Spread::Layer => ALL_COLUMNS,
        };
        Self { rows: core::array::from_fn(|row| perches_in(board, row)), spread, columns }
    }

    /// As [`Spread::perch`].
    pub fn choose(&self, scatter: &mut Rng) -> Option<Cell> {
        let highest = self.rows.iter().position(|&bits| bits != 0)?;
        let end = if self.spread == Spread::Layer { highest + 1 } else { ROWS_ABOVE_GRASS };
        (self.any_of(highest..end, self.columns, scatter))
            .or_else(|| self.any_of(highest..ROWS_ABOVE_GRASS, ALL_COLUMNS, scatter))
            .or_else(|| self.any_of(highest..ROWS, ALL_COLUMNS, scatter))
    }

    /// After a piece has been put into this cell.
    pub fn update(&mut self, board: &Board, cell: Cell) {
        (cell.row()..ROWS).take(2).for_each(|row| self.rows[row] = perches_in(board, row));
    }

    /// Each is as likely as the next.
    fn any_of(&self, rows: Range<usize>, columns: Columns, scatter: &mut Rng) -> Option<Cell> {
        let bits_of = |row: usize| self.rows[row] & columns[row % 2];
        let total: usize = rows.clone().map(|row| count(bits_of(row))).sum();
        let mut pick = (total > 0).then(|| scatter.below(total))?;
        for row in rows {
            let bits = bits_of(row);
            if pick < count(bits) {
                let from_pick_on = (0..pick).fold(bits, |bits, _| bits & (bits - 1));
                return Some(Cell::new(row, count(!from_pick_on & (from_pick_on - 1))));
            }
            pick -= count(bits);
        }
        None
    }
}

fn perches_in(board: &Board, row: usize) -> u16 {
    let above = row.checked_sub(1).map_or(u16::MAX, |above| board.filled().row_bits(above));
    touched_from(above, !board.is_short(row)) & !board.filled().row_bits(row) & board.row_mask(row)
}

/// Quicker on the console than `count_ones`, for the few bits that a row has.
fn count(mut bits: u16) -> usize {
    let mut count = 0;
    while bits != 0 {
        (bits, count) = (bits & (bits - 1), count + 1);
    }
    count
}
