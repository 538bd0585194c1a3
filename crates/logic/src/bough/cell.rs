use core::ops::{BitAnd, BitOr, Sub};

/// A place on the grid, from row 0 and column 0 at the top left.
///
/// It is one byte, `row * 16 + column`. No board is 16 wide or deep, so a step off any edge wraps to a cell
/// that no [`CellSet`] of a board holds, and the flood fills need no bounds checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Cell(u8);

impl Cell {
    /// Both numbers must be under 16.
    pub const fn new(row: usize, column: usize) -> Self {
        debug_assert!(row < 16 && column < 16);
        Self((row << 4 | column) as u8)
    }

    /// From 0 at the bough.
    pub const fn row(self) -> usize {
        (self.0 >> 4) as usize
    }

    /// From 0 at the left trunk.
    pub const fn column(self) -> usize {
        (self.0 & 15) as usize
    }

    pub(super) const fn offset(self, by: i8) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

/// Some cells, as a bit for each.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[allow(clippy::derived_hash_with_manual_eq, reason = "it compares just what a derived one would")]
#[repr(align(4))] // The console copies whole words much faster.
pub struct CellSet([u16; 16]);

impl CellSet {
    /// Any cell may be asked for, also one that is off the board.
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] & 1 << cell.column() != 0
    }

    /// One that is there already stays.
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    /// Takes a cell out, and says whether it was there.
    pub fn remove(&mut self, cell: Cell) -> bool {
        let was_there = self.contains(cell);
        if was_there {
            self.0[cell.row()] ^= 1 << cell.column();
        }
        was_there
    }

    /// It counts them anew at each call.
    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&row| row != 0).map(|row| row.count_ones() as usize).sum()
    }

    /// Quicker than [`Self::len`].
    pub fn is_empty(&self) -> bool {
        self.depth() == 0
    }

    /// The number of rows down to the lowest cell.
    pub fn depth(&self) -> usize {
        // Two rows at a time, since a game asks for this several times in each frame.
        let pairs = self.0.as_chunks::<2>().0;
        pairs
            .iter()
            .rposition(|&pair| pair != [0; 2])
            .map_or(0, |at| 2 * at + 1 + usize::from(pairs[at][1] != 0))
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        let (mut next_row, mut column, mut bits) = (0, 0, 0);
        core::iter::from_fn(move || {
            while bits == 0 {
                (bits, column) = (*self.0.get(next_row)?, 0);
                next_row += 1;
            }
            // The console has no instruction that counts zeros, and rows are mostly dense.
            while bits & 1 == 0 {
                (bits, column) = (bits >> 1, column + 1);
            }
            bits ^= 1;
            Some(Cell::new(next_row - 1, column))
        })
    }

    /// Moves every cell down a row, within this many.
    pub fn lower(&mut self, rows: usize) {
        self.0.copy_within(..rows - 1, 1);
        self.0[0] = 0;
    }

    /// From the bits of each row.
    pub(super) fn from_rows(bits: impl FnMut(usize) -> u16) -> Self {
        Self(core::array::from_fn(bits))
    }

    pub(super) fn insert_row(&mut self, row: usize, bits: u16) {
        self.0[row] |= bits;
    }

    pub(super) fn row_bits(&self, row: usize) -> u16 {
        self.0[row & 15]
    }

    fn combine(mut self, other: Self, rule: impl Fn(u16, u16) -> u16) -> Self {
        for (ours, theirs) in self.0.iter_mut().zip(other.0) {
            *ours = rule(*ours, theirs);
        }
        self
    }
}

/// A derived one would call `memcmp`, which goes a byte at a time on the console.
impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |differences, (ours, theirs)| differences | ours ^ theirs) == 0
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}
