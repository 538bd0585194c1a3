//! All the rows of a file, of which only the lowest may be in view.

use std::collections::BTreeSet;

use logic::bough::twist::Growth;
use logic::bough::{Board, Cell, MAX_WIDTH, Prop, RowCodes, Tile};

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
        if let Some(row) = self.rows[..hidden].iter().find(|row| !Growth::has_fruit(&codes(row))) {
            return Err((row.line, "a row above the view needs at least one fruit".into()));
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
    pub fn tiles(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            cells.value.iter().enumerate().filter_map(move |(column, tile)| Some((row, column, (*tile)?)))
        })
    }

    /// With their lines.
    pub fn props(&self) -> impl Iterator<Item = (usize, Prop)> {
        self.tiles().filter_map(|(row, _, tile)| Some((self.rows[row].line, tile.prop()?)))
    }

    /// Whether all of it hangs from its top row. A board cannot tell, since it has only the rows in view.
    pub fn check_hanging(&self) -> Result<(), Refusal> {
        let place = |row: usize, column: usize| (row as i32, 2 * column as i32 + (row % 2) as i32);
        let mut unreached: BTreeSet<_> = self.tiles().map(|(row, column, _)| place(row, column)).collect();
        let mut frontier: Vec<_> = (0..MAX_WIDTH).map(|column| place(0, column)).collect();
        while let Some((row, across)) = frontier.pop() {
            if unreached.remove(&(row, across)) {
                let steps = [(0, -2), (0, 2), (-1, -1), (-1, 1), (1, -1), (1, 1)];
                frontier.extend(steps.map(|(down, right)| (row + down, across + right)));
            }
        }
        unreached.first().map_or(Ok(()), |&(row, across)| {
            let cause = format!("the piece in row {row}, column {} hangs from nothing", across / 2);
            Err((self.rows[row as usize].line, cause))
        })
    }
}

fn codes(row: &Row) -> RowCodes {
    std::array::from_fn(|column| row.value.get(column).copied().flatten().map_or(0, Tile::code))
}
