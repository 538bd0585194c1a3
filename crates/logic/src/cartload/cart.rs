use super::{MAX_COLUMNS, MAX_ROWS, Shape};
use crate::Fruit;

/// What fills a cell of the cart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Crate {
    /// A block of a figure of this kind.
    Of(Fruit),
    /// Pushed in from below by the other side.
    Rubble,
}

/// Some of a cart's rows, as a bit for each, from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RowSet(u32);

impl RowSet {
    /// How many rows it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// As it is after most figures.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn contains(self, row: usize) -> bool {
        self.0 >> row & 1 != 0
    }

    /// From the floor up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..MAX_ROWS).filter(move |&row| self.contains(row))
    }
}

/// The crates that have settled. Row 0 is the floor, and column 0 the left wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cart {
    crates: [[Option<Crate>; MAX_COLUMNS]; MAX_ROWS],
    /// For each row, a bit for each of its cells in `crates` that is filled.
    filled: [u32; MAX_ROWS],
    columns: u8,
    rows: u8,
}

impl Cart {
    /// The size must be within the limits of a figure set.
    pub fn new(columns: u8, rows: u8) -> Self {
        Self { crates: [[None; MAX_COLUMNS]; MAX_ROWS], filled: [0; MAX_ROWS], columns, rows }
    }

    /// From wall to wall.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// From the floor to the top, filled or not.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// Nothing for an empty cell. It panics beyond the largest cart.
    pub fn get(&self, column: usize, row: usize) -> Option<Crate> {
        self.crates[row][column]
    }

    /// Fills a cell, which must be inside the cart. A row that this completes stays until [`Self::cart_off`].
    pub fn set(&mut self, column: usize, row: usize, filling: Crate) {
        self.crates[row][column] = Some(filling);
        self.filled[row] |= 1 << column;
    }

    /// A bit for each filled cell of each row.
    pub fn filled(&self) -> &[u32] {
        &self.filled[..self.rows()]
    }

    /// The bits of a full row.
    pub fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.columns)
    }

    /// The rows up to the highest crate.
    pub fn height(&self) -> usize {
        self.filled().iter().rposition(|&row| row != 0).map_or(0, |row| row + 1)
    }

    /// Whether a shape is inside the cart and clear of every crate, with the corner of its box in this cell.
    pub fn has_room(&self, shape: &Shape, column: i32, row: i32) -> bool {
        let is_inside = column >= 0
            && row >= 0
            && column + shape.width() <= self.columns.into()
            && row + shape.height() <= self.rows.into();
        is_inside && shape.blocks().all(|(x, y)| self.filled[(row + y) as usize] >> (column + x) & 1 == 0)
    }

    /// Lifts the load on to rows of rubble with one column empty, and says whether all of it is still inside.
    pub fn push_rubble(&mut self, rows: usize, gap: usize) -> bool {
        let height = self.height();
        let kept = height.min(self.rows() - rows);
        self.crates.copy_within(..kept, rows);
        self.filled.copy_within(..kept, rows);
        for row in 0..rows {
            self.crates[row][..self.columns.into()].fill(Some(Crate::Rubble));
            self.crates[row][gap] = None;
            self.filled[row] = self.full_row() & !(1 << gap);
        }
        kept == height
    }

    /// Takes the full rows away, and drops those above.
    pub fn cart_off(&mut self) -> RowSet {
        let (mut full, mut kept, height) = (RowSet::default(), 0, self.height());
        for row in 0..height {
            if self.filled[row] == self.full_row() {
                full.0 |= 1 << row;
                continue;
            }
            if kept != row {
                (self.crates[kept], self.filled[kept]) = (self.crates[row], self.filled[row]);
            }
            kept += 1;
        }
        self.crates[kept..height].fill([None; MAX_COLUMNS]);
        self.filled[kept..height].fill(0);
        full
    }
}
