//! All the rows of a file, of which only the lowest may be in view.

use logic::bough::twist::Growth;
use logic::bough::{Board, Cell, Prop, RowCodes, Tile};

use super::keys::Given;
use crate::error::counted;

pub type Row = Given<Vec<Option<Tile>>>;
/// A line, and what is wrong with it.
pub type Refusal = (usize, String);

pub struct Tree<'a> {
    /// It gives the width.
    pub empty: Board,
    /// Each of the right length.
    pub rows: &'a [Row],
}

impl Tree<'_> {
    /// The board of the lowest `view` rows, and those above it. Without a view, all are on the board.
    pub fn split(&self, view: Option<&Given<u8>>) -> Result<(Board, Option<Growth>), Refusal> {
        let Some(view) = view else { return Ok((self.board_from(0), None)) };
        let depth =
            self.rows.iter().rposition(|row| row.value.iter().any(Option::is_some)).map_or(0, |row| row + 1);
        let hidden = depth.saturating_sub(view.value.into());
        if hidden == 0 {
            let cause = format!(
                "{} rows are in view, and the tree has {}: it needs more",
                view.value,
                counted(depth, "row")
            );
            return Err((view.line, cause));
        }
        let rows = self.rows[..hidden].iter().rev().map(codes).collect();
        Ok((self.board_from(hidden), Some(Growth { view: view.value, rows })))
    }

    fn board_from(&self, first: usize) -> Board {
        let mut board = if first % 2 == 1 { self.empty.staggered() } else { self.empty.clone() };
        for (row, column, tile) in self.tiles().filter(|&(row, ..)| row >= first) {
            board.set_tile(Cell::new(row - first, column), Some(tile));
        }
        board
    }

    /// With their rows and columns, in reading order.
    fn tiles(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.value.iter().enumerate().filter_map(move |(column, tile)| Some((row, column, (*tile)?)))
        })
    }

    /// With their lines.
    pub fn props(&self) -> impl Iterator<Item = (usize, Prop)> {
        self.tiles().filter_map(|(row, _, tile)| Some((self.rows[row].line, tile.prop()?)))
    }
}

fn codes(row: &Row) -> RowCodes {
    std::array::from_fn(|column| row.value.get(column).copied().flatten().map_or(0, Tile::code))
}
