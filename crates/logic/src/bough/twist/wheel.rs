//! All that lies within a rim turns about a hub, and picks what it meets outside.

use serde::{Deserialize, Serialize};

use crate::bough::harvest::SMALLEST_GROUP;
use crate::bough::{Board, Cell, CellSet, Game};

/// The hexagon of cells that turns by a sixth after each shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wheel {
    /// The cell of its [hub](crate::bough::Prop::Hub), which stays put.
    pub hub: Cell,
    /// The steps from the hub to the rim.
    pub radius: u8,
}

impl Wheel {
    /// Whether all of its rim is on the board. It may reach into the grass.
    pub fn fits(&self, board: &Board) -> bool {
        let (row, across, radius) = (self.hub.row() as i32, board.across(self.hub), i32::from(self.radius));
        let corners = [(0, -2), (0, 2), (-1, 1), (1, 1)];
        corners
            .iter()
            .all(|(down, right)| board.cell_at(row + down * radius, across + right * radius).is_some())
    }

    /// Whether a piece in this cell would turn with it.
    pub fn carries(&self, board: &Board, cell: Cell) -> bool {
        cell != self.hub && board.distance(self.hub, cell) <= self.radius.into()
    }

    /// The pieces within so many steps of the hub, and the hub. It goes row by row, since each shot asks twice.
    pub(super) fn within(&self, steps: u8, board: &Board) -> CellSet {
        let (steps, hub) = (i32::from(steps), board.across(self.hub));
        CellSet::from_rows(|row| {
            let down = row.abs_diff(self.hub.row()) as i32;
            if down > steps {
                return 0;
            }
            let first = (hub - 2 * steps + down - board.across(Cell::new(row, 0))) / 2;
            let up_to = |column: i32| (1_u32 << column.clamp(0, 16)) - 1;
            board.filled().row_bits(row) & (up_to(first + 2 * steps + 1 - down) - up_to(first)) as u16
        })
    }

    /// Where a cell is after a sixth of a turn, clockwise.
    pub fn turned(&self, board: &Board, cell: Cell) -> Cell {
        if self.carries(board, cell) { self.turning(board)(cell) } else { cell }
    }

    /// The same for any number of cells that it is known to carry.
    pub(super) fn turning(&self, board: &Board) -> impl Fn(Cell) -> Cell {
        let (row, across) = (self.hub.row() as i32, board.across(self.hub));
        move |cell| {
            let (down, right) = (cell.row() as i32 - row, board.across(cell) - across);
            board.cell_at(row + ((down + right) >> 1), across + ((right - 3 * down) >> 1)).unwrap_or(cell)
        }
    }

    /// The groups of three or more that reach across the rim. After a turn they fall.
    pub fn joined(&self, board: &Board) -> CellSet {
        let (mut joined, inside) = (CellSet::default(), self.within(self.radius, board));
        let outside = *board.filled() - inside;
        for cell in (inside & board.beside(&outside)).iter() {
            if let Some(kind) = board.ripe_fruit(cell)
                && board
                    .neighbours(cell)
                    .any(|next| outside.contains(next) && board.ripe_fruit(next) == Some(kind))
            {
                let group = board.group(cell, kind);
                if group.len() >= SMALLEST_GROUP {
                    joined = joined | group;
                }
            }
        }
        joined
    }

    /// The pieces that the wheel will carry to within `rows` of the grass line, or with 0 over it. Each passes
    /// straight under the hub in time.
    pub fn doomed(&self, game: &Game, rows: i32) -> impl Iterator<Item = Cell> {
        let (board, room) = (game.board(), game.rows_above_grass() - self.hub.row() as i32 - rows);
        board
            .filled()
            .iter()
            .filter(move |&cell| self.carries(board, cell) && board.distance(self.hub, cell) as i32 >= room)
    }
}
