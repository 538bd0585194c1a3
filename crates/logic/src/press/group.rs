//! Fruit of one kind that touch by their sides.

use super::column::Column;
use super::{MAX_COLUMNS, MAX_ROWS};
use crate::Fruit;

/// Some cells of a vat. A fruit with none of its kind beside it is a group of one, and cannot be pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Group {
    bits: [u16; MAX_COLUMNS],
    len: u16,
    /// The leftmost column and the one after the rightmost, so that a small group costs little.
    span: (u8, u8),
}

impl Group {
    /// Spreads from one cell a whole column at a time, and turns back only where it finds more on the left.
    pub(super) fn flood(columns: &[Column], start: usize, row: usize, fruit: Fruit) -> Self {
        let kind = Column::full_of(fruit);
        let mut bits = [0; MAX_COLUMNS];
        let (mut first, mut last) = (start, start);
        bits[start] = spread(1 << row, columns[start].alike(&kind));
        let mut at = start;
        while at <= last {
            let here = bits[at];
            let mut grows_into = |next: usize| {
                let Some(column) = columns.get(next) else { return false };
                let open = column.alike(&kind) & !bits[next];
                bits[next] |= spread(here & open, open);
                here & open != 0
            };
            if grows_into(at + 1) {
                last = last.max(at + 1);
            }
            at = if at > 0 && grows_into(at - 1) { at - 1 } else { at + 1 };
            first = first.min(at);
        }
        let len = bits[first..=last].iter().map(|rows| rows.count_ones() as u16).sum();
        Self { bits, len, span: (first as u8, last as u8 + 1) }
    }

    /// In fruit.
    pub fn len(&self) -> usize {
        self.len.into()
    }

    /// Only an empty cell's group is.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether it has two fruit or more.
    pub fn can_be_pressed(&self) -> bool {
        self.len >= 2
    }

    /// False for a cell outside the vat.
    pub fn contains(&self, column: usize, row: usize) -> bool {
        row < MAX_ROWS && self.column_bits(column) >> row & 1 != 0
    }

    /// The group's rows in one column. Bit 0 is the bottom.
    pub fn column_bits(&self, column: usize) -> u16 {
        self.bits.get(column).copied().unwrap_or(0)
    }

    /// The columns that the group reaches.
    pub fn columns(&self) -> core::ops::Range<usize> {
        self.span.0.into()..self.span.1.into()
    }

    /// Each `(column, row)`, column by column from the bottom left.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.columns().flat_map(|column| rows_in(self.bits[column]).map(move |row| (column, row)))
    }

    /// The points for pressing it.
    pub fn worth(&self) -> u32 {
        worth(self.len)
    }
}

pub(super) fn worth(len: u16) -> u32 {
    u32::from(len.saturating_sub(2)).pow(2)
}

/// The numbers of the set bits, from the lowest.
pub(super) fn rows_in(bits: u16) -> impl Iterator<Item = usize> {
    (0..MAX_ROWS).take_while(move |row| bits >> row != 0).filter(move |row| bits >> row & 1 != 0)
}

/// Grows `rows` up and down as far as `open` lets them.
fn spread(mut rows: u16, open: u16) -> u16 {
    loop {
        let grown = (rows | rows << 1 | rows >> 1) & open;
        if grown == rows {
            return rows;
        }
        rows = grown;
    }
}
