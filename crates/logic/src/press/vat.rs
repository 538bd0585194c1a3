//! The vat, and the one rule that changes it.

use super::column::Column;
use super::{EMPTY_BONUS, Group, MAX_COLUMNS, MAX_ROWS};
use crate::Fruit;

/// Columns count from the left and rows from the bottom, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vat {
    stacks: [Column; MAX_COLUMNS],
    columns: u8,
    rows: u8,
    left: u16,
}

/// What a move took. The group is where it stood before anything fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pressed {
    /// It has at least two fruit.
    pub group: Group,
    /// The group's worth, without the bonus for an empty vat.
    pub points: u32,
}

impl Vat {
    /// A full vat, with `fruit_at(column, row)` in each cell.
    ///
    /// # Panics
    /// If it is larger than [`MAX_COLUMNS`] by [`MAX_ROWS`].
    pub fn from_fn(columns: usize, rows: usize, mut fruit_at: impl FnMut(usize, usize) -> Fruit) -> Self {
        let mut vat = Self::empty(columns, rows);
        for column in 0..columns {
            vat.fill_column(column, |row| fruit_at(column, row));
        }
        vat
    }

    pub(super) fn empty(columns: usize, rows: usize) -> Self {
        assert!(columns <= MAX_COLUMNS && rows <= MAX_ROWS);
        Self { stacks: Default::default(), columns: columns as u8, rows: rows as u8, left: 0 }
    }

    pub(super) fn fill_column(&mut self, column: usize, mut fruit_at: impl FnMut(usize) -> Fruit) {
        for row in 0..self.rows() {
            self.stacks[column].insert(row, 1, fruit_at(row));
        }
        self.left += u16::from(self.rows);
    }

    /// The width of the vat itself, however many columns have closed.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The height of the vat itself, however much has been pressed.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// Nothing for an empty cell, or for one outside the vat.
    pub fn get(&self, column: usize, row: usize) -> Option<Fruit> {
        self.stacks.get(column).filter(|_| row < MAX_ROWS)?.get(row)
    }

    /// All that is left, up each column from the left.
    pub fn fruit(&self) -> impl Iterator<Item = Fruit> + '_ {
        self.stacks.iter().flat_map(|stack| (0..MAX_ROWS).map_while(|row| stack.get(row)))
    }

    /// How many fruit stand in a column.
    pub fn height(&self, column: usize) -> usize {
        self.stacks.get(column).map_or(0, |stack| stack.filled().count_ones() as usize)
    }

    /// How many fruit are left.
    pub fn left(&self) -> usize {
        self.left.into()
    }

    /// What the vat adds to the score as it stands.
    pub fn bonus(&self) -> u32 {
        if self.left == 0 { EMPTY_BONUS } else { 0 }
    }

    /// The group that a cell belongs to. It is empty if the cell is.
    pub fn group(&self, column: usize, row: usize) -> Group {
        self.get(column, row)
            .map_or_else(Group::default, |fruit| Group::flood(&self.stacks, column, row, fruit))
    }

    /// Whether any two fruit of a kind touch.
    pub fn has_move(&self) -> bool {
        (0..self.columns()).any(|column| self.pressable(column) != 0)
    }

    /// The rows of a column whose fruit has one of its kind beside it.
    pub(super) fn pressable(&self, column: usize) -> u16 {
        let stack = &self.stacks[column];
        let beside = |other| self.stacks.get(other).map_or(0, |other| stack.alike(other));
        stack.stacked() | stack.stacked() >> 1 | beside(column + 1) | beside(column.wrapping_sub(1))
    }

    /// The rows of a column that hold one kind.
    pub(super) fn rows_of(&self, fruit: Fruit, column: usize) -> u16 {
        self.stacks[column].alike(&Column::full_of(fruit))
    }

    /// A cell of the next group that can be pressed, going up each column and then right, and wrapping.
    /// Repeated, it visits every such group once.
    pub fn next_group(&self, column: usize, row: usize) -> Option<(usize, usize)> {
        self.jump(column, row, true)
    }

    /// The reverse of [`Self::next_group`].
    pub fn previous_group(&self, column: usize, row: usize) -> Option<(usize, usize)> {
        self.jump(column, row, false)
    }

    /// Looks for the nearest cell that is the first of its group.
    fn jump(&self, column: usize, row: usize, forwards: bool) -> Option<(usize, usize)> {
        let own = self.group(column, row);
        let (mut column, row) = own.iter().next().unwrap_or((column, row.min(MAX_ROWS - 1)));
        column = column.min(self.columns().checked_sub(1)?);
        let mut ahead: u16 = if forwards { !1 << row } else { (1 << row) - 1 };
        // Flooding no group twice bounds the cost by the size of the vat.
        let mut ruled_out: [u16; MAX_COLUMNS] = core::array::from_fn(|column| own.column_bits(column));
        let stay = own.can_be_pressed().then_some((column, row));
        for _ in 0..=self.columns() {
            let pressable = self.pressable(column) & ahead & !ruled_out[column];
            for step in (0..self.rows()).take_while(|_| pressable != 0) {
                let row = if forwards { step } else { self.rows() - 1 - step };
                if (pressable & !ruled_out[column]) >> row & 1 == 0 {
                    continue;
                }
                let group = self.group(column, row);
                let first = group.iter().next()?;
                if first == (column, row) {
                    return Some(first);
                }
                group.columns().for_each(|reached| ruled_out[reached] |= group.column_bits(reached));
                ruled_out[first.0] &= !(1 << first.1);
            }
            column += if forwards { 1 } else { self.columns() - 1 };
            if column >= self.columns() {
                column -= self.columns();
            }
            ahead = u16::MAX;
        }
        stay
    }

    /// Takes the group at a cell, if it has two fruit or more. Fruit falls, and then empty columns close.
    pub fn press(&mut self, column: usize, row: usize) -> Option<Pressed> {
        let fruit = self.get(column, row)?;
        let group = Group::flood(&self.stacks, column, row, fruit);
        if !group.can_be_pressed() {
            return None;
        }
        // From the right, so that closing a column moves none that is still to do.
        for column in group.columns().rev() {
            self.remove(column, group.column_bits(column));
        }
        Some(Pressed { group, points: group.worth() })
    }

    pub(super) fn remove(&mut self, column: usize, rows: u16) {
        self.left -= rows.count_ones() as u16;
        if rows == self.stacks[column].filled() {
            self.stacks.copy_within(column + 1.., column);
            self.stacks[MAX_COLUMNS - 1] = Column::default();
        } else {
            self.stacks[column].remove(rows);
        }
    }
}
