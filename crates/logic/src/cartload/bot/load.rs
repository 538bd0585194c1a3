//! A cart and a figure as nothing but bits, which are cheap to copy and to judge.

use heapless::Vec;

use crate::cartload::{Cart, MAX_ROWS, Shape};

/// What each feature of a load costs. A bot takes the cheapest place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    /// For each half row from the floor to the middle of the figure.
    pub height: i16,
    /// Taken off for each full row.
    pub rows: i16,
    /// For carting off one row by itself.
    pub lone_row: i16,
    /// For each empty cell with a crate somewhere above it.
    pub holes: i16,
    /// For each change between empty and filled along a row.
    pub changes_across: i16,
    /// For each such change up a column.
    pub changes_up: i16,
    /// For each open cell with both sides filled, and again if the cell above is one too.
    pub wells: i16,
}

impl Weights {
    /// For a low, even load, with no wish to save rows up.
    pub const TIDY: Self =
        Self { height: 22, rows: 34, lone_row: 0, holes: 79, changes_across: 32, changes_up: 93, wells: 34 };
}

/// A shape as a bit for each block of each row, from the bottom left corner of its box.
#[derive(Clone, Debug)]
pub struct Stamp {
    rows: Vec<u32, MAX_ROWS>,
    pub quarters: u8,
    /// The furthest right that its corner can be.
    pub last_column: i32,
    /// Where its corner is when it has been turned, before any shift.
    first_place: (i32, usize),
}

impl Stamp {
    /// At the top with its pivot in this column, or as near as the cart allows.
    pub fn new(shape: &Shape, quarters: u8, cart: &Cart, pivot: i32) -> Option<Self> {
        let (last_column, last_row) =
            (cart.columns() as i32 - shape.width(), cart.rows() as i32 - shape.height());
        if last_column < 0 || last_row < 0 {
            return None;
        }
        let mut rows: Vec<u32, MAX_ROWS> = (0..shape.height()).map(|_| 0).collect();
        shape.blocks().for_each(|(x, y)| rows[y as usize] |= 1 << x);
        let first_place = ((pivot - shape.pivot().0).clamp(0, last_column), last_row as usize);
        Some(Self { rows, quarters, last_column, first_place })
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

#[derive(Clone, Debug)]
pub struct Load {
    rows: [u32; MAX_ROWS],
    height: usize,
    full_row: u32,
}

impl Load {
    pub fn of(cart: &Cart) -> Self {
        let mut rows = [0; MAX_ROWS];
        rows[..cart.rows()].copy_from_slice(cart.filled());
        Self { rows, height: cart.height(), full_row: cart.full_row() }
    }

    /// The row in which a stamp lands, if it can be shifted to this column.
    pub fn landing(&self, stamp: &Stamp, column: i32) -> Option<usize> {
        let (start, top) = stamp.first_place;
        let is_blocked = top < self.height
            && (start.min(column)..=start.max(column)).any(|column| self.overlaps(stamp, column, top));
        let is_at_rest = |&row: &usize| row == 0 || self.overlaps(stamp, column, row - 1);
        if is_blocked { None } else { (0..=top.min(self.height)).rev().find(is_at_rest) }
    }

    fn overlaps(&self, stamp: &Stamp, column: i32, row: usize) -> bool {
        stamp.rows.iter().zip(&self.rows[row..]).any(|(blocks, crates)| blocks << column & crates != 0)
    }

    /// Adds a stamp, carts off the full rows, and gives the cost of that move.
    pub fn settle(&mut self, stamp: &Stamp, column: i32, row: usize, weights: &Weights) -> i32 {
        let mut full = 0;
        for (blocks, crates) in stamp.rows.iter().zip(&mut self.rows[row..]) {
            *crates |= blocks << column;
            full += usize::from(*crates == self.full_row);
        }
        self.height = self.height.max(row + stamp.rows.len());
        if full > 0 {
            let mut kept = row;
            for row in row..self.height {
                let crates = core::mem::take(&mut self.rows[row]);
                if crates != self.full_row {
                    self.rows[kept] = crates;
                    kept += 1;
                }
            }
            self.height = kept;
        }
        (2 * row + stamp.rows.len()) as i32 * i32::from(weights.height)
            - full as i32 * i32::from(weights.rows)
            + if full == 1 { weights.lone_row.into() } else { 0 }
    }

    /// The cost of how the crates lie.
    pub fn untidiness(&self, weights: &Weights) -> i32 {
        let right_wall = self.full_row ^ self.full_row >> 1;
        let (mut above, mut covered, mut wells_above) = (0, 0, 0);
        let mut cost = 0;
        for &row in self.rows[..self.height].iter().rev() {
            let empty = !row & self.full_row;
            let gap_starts = empty & (row << 1 | 1);
            let wells = gap_starts & (row >> 1 | right_wall) & !covered;
            // Each gap has two ends. One gap is free, as it is in the empty rows above the load.
            cost += weigh(gap_starts & gap_starts.wrapping_sub(1), 2 * i32::from(weights.changes_across));
            // Likewise each roof brings two changes, beyond the one that every column has.
            cost += weigh(empty & above, 2 * i32::from(weights.changes_up));
            cost += weigh(empty & covered, weights.holes.into());
            cost += weigh(wells, weights.wells.into()) + weigh(wells & wells_above, weights.wells.into());
            (above, covered, wells_above) = (row, covered | row, wells);
        }
        cost
    }
}

/// The weight for each set bit. The console cannot count bits in one instruction, and these masks have few.
fn weigh(mut bits: u32, weight: i32) -> i32 {
    let mut sum = 0;
    while bits != 0 {
        bits &= bits - 1;
        sum += weight;
    }
    sum
}
