//! The fruit as the board canvas has it, which lags behind the game while a move is shown.

use gba::draw::Canvas;
use logic::press::{Group, MAX_COLUMNS, Vat};

use super::staves::Staves;

/// About as many as the canvas paints in a frame, so that a great group lights up as a wave.
const CELLS_AT_ONCE: usize = 14;

/// A greater group does not flash up when the cursor only passes over it.
const WAIT_TO_LIGHT: u8 = 10;

/// For each column, a bit for each row.
pub type Cells = [u16; MAX_COLUMNS];
pub const NO_CELLS: Cells = [0; MAX_COLUMNS];

pub fn cells_of(group: &Group) -> Cells {
    let mut cells = NO_CELLS;
    group.columns().for_each(|column| cells[column] = group.column_bits(column));
    cells
}

pub struct Heap {
    pub vat: Vat,
    lit: Cells,
    /// Cells that have yet to be painted.
    missing: Cells,
    to_light: Cells,
    /// What is to be lit in the end, and in how many frames.
    chosen: Cells,
    wait: u8,
    is_painted: bool,
}

impl Heap {
    /// For a canvas with no fruit on it.
    pub fn new(vat: &Vat) -> Self {
        let missing = core::array::from_fn(|column| (1 << vat.height(column)) - 1);
        Self {
            vat: *vat,
            lit: NO_CELLS,
            missing,
            to_light: NO_CELLS,
            chosen: NO_CELLS,
            wait: 0,
            is_painted: false,
        }
    }

    pub fn is_painted(&self) -> bool {
        self.is_painted && self.wait == 0
    }

    pub fn light(&mut self, group: Option<&Group>) {
        let cells = group.map_or(NO_CELLS, cells_of);
        if cells != self.chosen {
            let is_great = group.is_some_and(|group| group.len() > CELLS_AT_ONCE);
            (self.chosen, self.wait) = (cells, if is_great { WAIT_TO_LIGHT } else { 0 });
            (self.to_light, self.is_painted) = (if is_great { NO_CELLS } else { cells }, false);
        }
    }

    /// Rubs a group out, and leaves what was above it in the air.
    pub fn take(&mut self, group: &Group, staves: &Staves, canvas: &mut Canvas) {
        for column in group.columns() {
            let mut rows = group.column_bits(column);
            self.lit[column] &= !rows;
            self.missing[column] &= !rows;
            while rows != 0 {
                let bottom = rows.trailing_zeros() as usize;
                let length = (rows >> bottom).trailing_ones() as usize;
                staves.rub_out(canvas, staves.layout.block(column, bottom, 1, length));
                rows &= !(((1 << length) - 1) << bottom);
            }
        }
    }

    /// The canvas has been slid into the shape of `vat`, but for the cells that are `missing`.
    pub fn settle(&mut self, vat: &Vat, missing: Cells) {
        (self.vat, self.missing, self.is_painted) = (*vat, missing, false);
    }

    /// Paints some of what is out of date, from the bottom up.
    pub fn paint_some(&mut self, staves: &Staves, canvas: &mut Canvas) {
        if self.wait > 0 {
            self.wait -= 1;
            if self.wait == 0 {
                (self.to_light, self.is_painted) = (self.chosen, false);
            }
        }
        if self.is_painted || !canvas.is_at_rest() {
            return;
        }
        let stale: Cells = core::array::from_fn(|at| self.missing[at] | self.lit[at] ^ self.to_light[at]);
        let stale_rows = stale.iter().fold(0, |all, rows| all | rows);
        let mut painted = 0;
        for row in (0..self.vat.rows()).filter(|row| stale_rows >> row & 1 != 0) {
            if painted >= CELLS_AT_ONCE {
                return;
            }
            self.make_plain(row, &stale, staves, canvas);
            for column in (0..self.vat.columns()).filter(|&column| stale[column] >> row & 1 != 0) {
                self.paint_cell(column, row, staves, canvas);
                painted += 1;
            }
        }
        self.is_painted = true;
    }

    /// Makes way for a row's stale fruit, with one stroke for neighbours.
    fn make_plain(&self, row: usize, stale: &Cells, staves: &Staves, canvas: &mut Canvas) {
        // A lit picture covers all of the plain one.
        let is_due =
            |column: usize| (stale[column] & !self.to_light[column] | self.missing[column]) >> row & 1 != 0;
        let mut column = 0;
        while column < self.vat.columns() {
            let length = (column..self.vat.columns()).take_while(|&column| is_due(column)).count();
            if length > 0 {
                staves.make_plain(canvas, staves.layout.block(column, row, length, 1));
            }
            column += length + 1;
        }
    }

    fn paint_cell(&mut self, column: usize, row: usize, staves: &Staves, canvas: &mut Canvas) {
        let (bit, cell) = (1 << row, staves.layout.block(column, row, 1, 1));
        self.missing[column] &= !bit;
        self.lit[column] = self.lit[column] & !bit | self.to_light[column] & bit;
        let Some(fruit) = self.vat.get(column, row) else { return staves.rub_out(canvas, cell) };
        let image = staves.layout.fruit(fruit, self.lit[column] & bit != 0);
        canvas.image_within(image, image.corner_for(cell.centre()), cell);
    }
}
