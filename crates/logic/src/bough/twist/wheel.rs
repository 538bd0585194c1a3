//! All that lies within a rim turns about a hub.

use serde::{Deserialize, Serialize};

use crate::bough::{Board, Cell, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wheel {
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

    pub fn carries(&self, board: &Board, cell: Cell) -> bool {
        cell != self.hub && board.distance(self.hub, cell) <= self.radius.into()
    }

    /// Where a cell is after a sixth of a turn, clockwise.
    pub fn turned(&self, board: &Board, cell: Cell) -> Cell {
        if !self.carries(board, cell) {
            return cell;
        }
        let (row, across) = (self.hub.row() as i32, board.across(self.hub));
        let (down, right) = (cell.row() as i32 - row, board.across(cell) - across);
        board.cell_at(row + (down + right) / 2, across + (right - 3 * down) / 2).unwrap_or(cell)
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
