//! What the twists ask of the grid.

use crate::Fruit;
use crate::bough::adjacency::touched_from;
use crate::bough::{Board, Cell, CellSet, Piece, ROWS};

impl Board {
    /// How far a cell's middle is from the left trunk, in half fruits. The middle of the board is at its width.
    pub fn across(&self, cell: Cell) -> i32 {
        2 * cell.column() as i32 + 1 + i32::from(self.is_short(cell.row()))
    }

    /// The cell that has its middle there, if there is one.
    pub fn cell_at(&self, row: i32, across: i32) -> Option<Cell> {
        let row = usize::try_from(row).ok().filter(|&row| row < ROWS)?;
        let halves = usize::try_from(across - 1 - i32::from(self.is_short(row))).ok()?;
        (halves % 2 == 0 && halves / 2 < self.row_len(row)).then(|| Cell::new(row, halves / 2))
    }

    /// The steps from one cell to another.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let (rows, halves) =
            (from.row().abs_diff(to.row()) as u32, self.across(from).abs_diff(self.across(to)));
        rows + halves.saturating_sub(rows) / 2
    }

    /// The empty cells in which a fruit would hang, and which it can reach from straight below.
    pub fn openings(&self) -> CellSet {
        // By whether a row is short: a bit for each of its columns, set where something hangs lower down.
        let (mut shadows, mut rows) = ([0; 2], [0; 16]);
        for row in (0..(self.filled().depth() + 1).min(ROWS)).rev() {
            let (filled, is_short) = (self.filled().row_bits(row), self.is_short(row));
            let held = if row == 0 { self.row_mask(row) } else { self.bits_beside(self.filled(), row) };
            rows[row] = held & !filled & !shadows[usize::from(is_short)];
            shadows[usize::from(is_short)] |= filled;
            shadows[usize::from(!is_short)] |= touched_from(filled, is_short);
        }
        CellSet::from_rows(|row| rows[row])
    }

    /// The unfrosted fruit beside the openings.
    pub fn exposed_fruit(&self) -> CellSet {
        let beside = self.beside(&self.openings()) & *self.filled();
        beside.iter().filter(|&cell| self.ripe_fruit(cell).is_some()).collect()
    }

    /// Those of these unfrosted fruit that are not of this kind.
    pub(super) fn other_than(&self, cells: CellSet, kind: Option<Fruit>) -> CellSet {
        cells.iter().filter(|&cell| self.ripe_fruit(cell) != kind).collect()
    }

    pub(super) fn is_frosted(&self, cell: Cell) -> bool {
        matches!(self.get(cell), Some(Piece::Frosted(_)))
    }

    /// Whether it is fruit that one more of its kind would pick.
    pub(super) fn is_paired(&self, cell: Cell) -> bool {
        self.ripe_fruit(cell)
            .is_some_and(|kind| self.neighbours(cell).any(|next| self.ripe_fruit(next) == Some(kind)))
    }

    /// How many pieces hang around a cell or under it, in the way of a shot. Its neighbours count twice.
    pub(super) fn cover(&self, cell: Cell) -> u32 {
        let loose = *self.filled() - *self.fixed();
        let is_under =
            |other: &Cell| other.row() > cell.row() && self.across(*other).abs_diff(self.across(cell)) <= 2;
        let around = self.neighbours(cell).filter(|&next| loose.contains(next)).count();
        (2 * around + loose.iter().filter(is_under).count()) as u32
    }
}
