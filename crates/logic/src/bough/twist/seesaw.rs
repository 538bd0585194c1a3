//! Two boughs on one rope. Each is a row of beams across half of the board, and they move by whole rows.

use core::cmp::Ordering;

use super::scene::Scene;
use super::{Happening, Shift};
use crate::bough::{Board, Cell, CellSet, MAX_WIDTH, Prop, ROWS_ABOVE_GRASS, Tile};

/// The rows by which a bough can sink or rise. Level, the beams are in the row of this number.
pub const MAX_TILT: i8 = 2;
/// The most rows that hang from a level seesaw.
pub const SEESAW_ROWS: usize = ROWS_ABOVE_GRASS - MAX_TILT as usize - 1;
/// Left and right, as [`Board::side`] tells them.
pub(super) const SIDES: [Ordering; 2] = [Ordering::Less, Ordering::Greater];

/// Hangs a board from two level boughs.
pub(super) fn rig(board: &mut Board) {
    board.push_codes(&[Tile::Prop(Prop::Beam).code(); MAX_WIDTH]);
    if let Some(middle) = board.cell_at(0, board.width() as i32) {
        board.set(middle, None);
    }
    (0..MAX_TILT).for_each(|_| board.push_codes(&[0; MAX_WIDTH]));
}

pub(super) fn tilted(board: &Board, cell: Cell, step: i8) -> Cell {
    let step = if board.side(cell) == Ordering::Less { step } else { -step };
    Cell::new(cell.row().wrapping_add_signed(step.into()), cell.column())
}

impl Board {
    /// Left of the middle, in it, or right of it.
    pub fn side(&self, cell: Cell) -> Ordering {
        self.across(cell).cmp(&(self.width() as i32))
    }

    /// The rows by which a seesaw's left bough is below its level.
    pub fn tilt(&self) -> i8 {
        let left = self.fixed().iter().find(|&cell| self.side(cell) == Ordering::Less);
        left.map_or(0, |beam| beam.row() as i8 - MAX_TILT)
    }

    /// The pieces on the left and on the right.
    pub fn weights(&self) -> [usize; 2] {
        SIDES.map(|side| self.under_bough(side).len())
    }

    /// What would not hang from a seesaw, were this board's top row put under its two boughs.
    pub fn off_the_seesaw(&self) -> CellSet {
        SIDES.into_iter().fold(*self.filled(), |loose, side| {
            let pieces = self.half(side);
            loose - (pieces - self.cut_off(pieces, CellSet::default()))
        })
    }

    /// The [weights](Self::weights) that this board would have under two boughs.
    pub fn weights_of_halves(&self) -> [usize; 2] {
        SIDES.map(|side| self.half(side).len())
    }

    /// Under two boughs, before they have settled. It may have no more than [`SEESAW_ROWS`].
    pub fn on_level_seesaw(mut self) -> Self {
        rig(&mut self);
        self
    }

    fn half(&self, side: Ordering) -> CellSet {
        self.half_from(0, side)
    }

    pub(super) fn under_bough(&self, side: Ordering) -> CellSet {
        self.half_from((MAX_TILT - side as i8 * self.tilt()) as usize + 1, side)
    }

    fn half_from(&self, first_row: usize, side: Ordering) -> CellSet {
        let columns = |row: usize| match side {
            Ordering::Less => (1 << self.left_columns(row)) - 1,
            _ => u16::MAX << (self.row_len(row) - self.left_columns(row)),
        };
        CellSet::from_rows(
            |row| if row >= first_row { self.filled().row_bits(row) & columns(row) } else { 0 },
        )
    }
}

/// What does not hang from the bough of its own side: neither the middle, nor a bough's top, nor the other side holds it.
pub(super) fn loose(board: &Board) -> CellSet {
    SIDES.into_iter().fold(*board.filled() - *board.fixed(), |loose, side| {
        let (pieces, beams) = (board.under_bough(side), *board.fixed() & board.half(side));
        loose - (pieces - board.cut_off(pieces, beams))
    })
}

fn tilt_for([left, right]: [usize; 2], pieces_a_row: u8) -> i8 {
    ((left as i32 - right as i32) / i32::from(pieces_a_row)).clamp((-MAX_TILT).into(), MAX_TILT.into()) as i8
}

/// Whether the heavier half of a board that is yet to be rigged would sink that far.
pub(super) fn starts_in_the_grass(pieces_a_row: u8, board: &Board) -> bool {
    let halves = SIDES.map(|side| board.half(side));
    let tilt = tilt_for(halves.map(|half| half.len()), pieces_a_row);
    halves[usize::from(tilt < 0)].depth() + usize::from(tilt.unsigned_abs()) > SEESAW_ROWS
}

/// Lets the heavier bough down, until the two are in balance or it has reached the grass. Nothing may be loose.
pub(super) fn balance(pieces_a_row: u8, scene: &mut Scene) {
    let wanted = tilt_for(scene.board().weights(), pieces_a_row);
    while scene.board().tilt() != wanted && scene.game().rows_to_spare() >= 0 {
        scene.happen(Happening::Shifted(Shift::Tilt((wanted - scene.board().tilt()).signum())));
    }
}
