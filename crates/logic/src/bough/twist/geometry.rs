//! What the twists ask of the grid.

use crate::Fruit;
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

    pub fn touches(&self, one: Cell, other: Cell) -> bool {
        self.distance(one, other) == 1
    }

    /// The empty cells in which a fruit would hang, and which it can reach from straight below.
    pub fn openings(&self) -> CellSet {
        // A bit for each half fruit across, set where something hangs lower down.
        let (mut openings, mut shadow) = (CellSet::default(), 0_u32);
        let everywhere = (1 << (2 * self.width())) - 2;
        for row in (0..(self.filled().depth() + 1).min(ROWS)).rev() {
            let lit = shadow;
            for cell in self.row(row).filter(|&cell| lit >> self.across(cell) & 1 == 0) {
                let is_held = || row == 0 || self.neighbours(cell).any(|next| self.filled().contains(next));
                if !self.filled().contains(cell) && is_held() {
                    openings.insert(cell);
                }
            }
            for cell in self.row(row).filter(|&cell| self.filled().contains(cell)) {
                shadow |= 0b111 << (self.across(cell) - 1);
            }
            if shadow & everywhere == everywhere {
                break;
            }
        }
        openings
    }

    /// The unfrosted fruit beside those.
    pub fn exposed_fruit(&self) -> CellSet {
        let openings = self.openings();
        let beside = openings.iter().flat_map(|cell| self.neighbours(cell));
        beside.filter(|&cell| self.ripe_fruit(cell).is_some()).collect()
    }

    /// The kind of an unfrosted fruit.
    pub(super) fn ripe_fruit(&self, cell: Cell) -> Option<Fruit> {
        if let Piece::Fruit(kind) = self.get(cell)? { Some(kind) } else { None }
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
