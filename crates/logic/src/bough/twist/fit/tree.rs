//! All the rows of a level, from the top of those above the view.

use super::Misfit;
use crate::bough::adjacency::spread_hold;
use crate::bough::census::Census;
use crate::bough::twist::{Growth, MAX_TREE_ROWS};
use crate::bough::{Board, Prop, RowCodes, Tile};

pub(super) struct Tree<'a> {
    board: &'a Board,
    /// From the bottom up.
    above: &'a [RowCodes],
}

impl<'a> Tree<'a> {
    pub fn new(board: &'a Board, growth: Option<&'a Growth>) -> Self {
        Self { board, above: growth.map_or(&[], |growth| &growth.rows) }
    }

    /// With their rows and columns, in reading order.
    fn tiles(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        let above = self.above.iter().rev().enumerate().flat_map(|(row, codes)| {
            codes
                .iter()
                .enumerate()
                .filter_map(move |(column, &it)| Some((row, column, Tile::from_code(it)?)))
        });
        let in_view =
            self.board.filled().iter().filter_map(|cell| {
                Some((self.above.len() + cell.row(), cell.column(), self.board.tile(cell)?))
            });
        above.chain(in_view)
    }

    pub fn census(&self) -> Census {
        let mut census = self.board.census();
        census.add(self.above.as_flattened());
        census
    }

    /// With their rows.
    fn props(&self) -> impl Iterator<Item = (usize, Prop)> {
        self.tiles().filter_map(|(row, _, tile)| Some((row, tile.prop()?)))
    }

    /// Whether it starts with a long row, and those above the view can come down onto the board.
    pub fn check_rows(&self) -> Result<(), Misfit> {
        if self.board.is_short(self.above.len())
            || self.above.len() + self.board.filled().depth() > MAX_TREE_ROWS
        {
            return Err(Misfit::Malformed);
        }
        for (row, codes) in self.above.iter().rev().enumerate() {
            let (cells, rest) = codes.split_at(self.board.width() - row % 2);
            if cells.iter().any(|&it| it != 0 && Tile::from_code(it).is_none())
                || rest.iter().any(|&it| it != 0)
            {
                return Err(Misfit::Malformed);
            }
            if !Growth::has_fruit(cells) {
                return Err(Misfit::FruitlessRow { row });
            }
        }
        Ok(())
    }

    /// For rows that have been checked.
    pub fn check_climb(&self) -> Result<(), Misfit> {
        let mut crowns = self.props().filter(|&(_, prop)| prop == Prop::Crown).map(|(row, _)| row);
        match (crowns.next(), crowns.next()) {
            (_, Some(row)) => Err(Misfit::SecondCrown { row }),
            (Some(1..), _) => Err(Misfit::LowCrown),
            _ => self.check_hanging(),
        }
    }

    /// Whether all of it hangs from its top row. A board cannot tell, since it has only the rows in view.
    fn check_hanging(&self) -> Result<(), Misfit> {
        let (mut filled, mut held) = ([0_u16; MAX_TREE_ROWS], [0_u16; MAX_TREE_ROWS]);
        self.tiles().for_each(|(row, column, _)| filled[row] |= 1 << column);
        spread_hold(&filled, &mut held, false);
        let loose = self.tiles().find(|&(row, column, _)| held[row] >> column & 1 == 0);
        loose.map_or(Ok(()), |(row, column, _)| Err(Misfit::LooseInTree { row, column }))
    }
}
