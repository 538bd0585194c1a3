//! A set of a vat's cells, held so that all of them are looked at in a few instructions.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use logic::press::{MAX_COLUMNS, MAX_ROWS};

/// A column has a bit for each row, and a spare one on top at which carries and borrows stop.
const COLUMN_BITS: usize = MAX_ROWS + 1;
const COLUMNS_IN_WORD: usize = u64::BITS as usize / COLUMN_BITS;
const WORDS: usize = MAX_COLUMNS.div_ceil(COLUMNS_IN_WORD);
const FLOORS: u64 = 0x0001_0001_0001_0001;
const SPARES: u64 = FLOORS << MAX_ROWS;

/// The number of a cell's bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub fn new(column: usize, row: usize) -> Self {
        Self((column * COLUMN_BITS + row) as u16)
    }

    /// Its column and row.
    pub fn place(self) -> (usize, usize) {
        (usize::from(self.0) / COLUMN_BITS, usize::from(self.0) % COLUMN_BITS)
    }

    /// Its word, and its bit in that.
    #[inline]
    fn address(self) -> (usize, u64) {
        (usize::from(self.0 / 64), 1 << (self.0 % 64))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mask([u64; WORDS]);

impl Mask {
    #[inline]
    pub fn of(cell: Cell) -> Self {
        let (word, bit) = cell.address();
        Self(array::from_fn(|index| if index == word { bit } else { 0 }))
    }

    pub const fn lowest_rows(rows: usize) -> Self {
        Self([FLOORS * ((1 << rows) - 1); WORDS])
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    #[inline]
    pub fn len(self) -> i32 {
        // Not every desktop counts bits in one instruction, so the words share the last steps of counting them.
        let in_each_byte = self.0.map(|word| {
            let pairs = word.wrapping_sub(word >> 1 & 0x5555_5555_5555_5555);
            let fours = (pairs & 0x3333_3333_3333_3333).wrapping_add(pairs >> 2 & 0x3333_3333_3333_3333);
            fours.wrapping_add(fours >> 4) & 0x0F0F_0F0F_0F0F_0F0F
        });
        let bytes = in_each_byte.into_iter().fold(0, u64::wrapping_add);
        let columns = bytes.wrapping_add(bytes >> 8) & 0x00FF_00FF_00FF_00FF;
        (columns.wrapping_mul(FLOORS) >> 48) as i32
    }

    /// The lowest in the leftmost column that has any.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(Cell(word as u16 * 64 + self.0[word].trailing_zeros() as u16))
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (word, bit) = cell.address();
        self.0[word] & bit != 0
    }

    /// What leaves the vat here or in [`Self::down`] lands on a spare bit, which no set of fruit has.
    #[inline]
    pub fn up(self) -> Self {
        Self(self.0.map(|word| word << 1))
    }

    #[inline]
    pub fn down(self) -> Self {
        Self(self.0.map(|word| word >> 1))
    }

    #[inline]
    pub fn left(self) -> Self {
        let next = |index: usize| self.0.get(index + 1).copied().unwrap_or(0);
        Self(array::from_fn(|index| self.0[index] >> COLUMN_BITS | next(index) << (64 - COLUMN_BITS)))
    }

    #[inline]
    pub fn right(self) -> Self {
        let previous = |index: usize| self.0.get(index.wrapping_sub(1)).copied().unwrap_or(0);
        Self(array::from_fn(|index| self.0[index] << COLUMN_BITS | previous(index) >> (64 - COLUMN_BITS)))
    }

    /// A mark above each column that has any of its cells.
    #[inline]
    pub fn columns(self) -> Self {
        Self(self.0.map(|word| word.wrapping_add(SPARES - FLOORS) & SPARES))
    }

    #[inline]
    pub fn without_lowest_of_each_column(self) -> Self {
        Self(self.0.map(|word| word & (word | SPARES).wrapping_sub(FLOORS)))
    }

    /// Takes its cells out of each of `layers`, and lets what was above them fall.
    #[inline]
    pub fn take_from(self, layers: &mut [Self]) {
        for (index, mut gone) in self.0.into_iter().enumerate() {
            // Each turn takes the lowest cell of every column in the word.
            while gone != 0 {
                let borrowed = (gone | SPARES).wrapping_sub(FLOORS);
                let below = borrowed & !gone & !SPARES;
                for Self(words) in &mut *layers {
                    words[index] = words[index] & below | words[index] >> 1 & !below & !SPARES;
                }
                gone = (gone & borrowed) >> 1;
            }
        }
    }

    /// Moves what is right of each of its columns one to the left, in each of `layers`. It has one cell in each.
    pub fn close_columns_of(mut self, layers: &mut [Self]) {
        while let Some(cell) = self.first() {
            let (word, floor) = Cell::new(cell.place().0, 0).address();
            let mut before = Self::default();
            before.0[..word].fill(u64::MAX);
            before.0[word] = floor - 1;
            for layer in &mut *layers {
                *layer = *layer & before | (layer.left() - before);
            }
            self = (self - Self::of(cell)).left();
        }
    }
}

impl BitAnd for Mask {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

/// Its cells that are not the other's.
impl Sub for Mask {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}
