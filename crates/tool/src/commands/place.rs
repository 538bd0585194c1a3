use std::path::PathBuf;

use formats::Error;
use formats::round::{self, LevelFile, Rows};
use logic::Fruit;
use logic::bough::basket::{Gift, Strike};
use logic::bough::{Board, Cell, ROWS};

use crate::report::Report;

/// Settle one fruit or gift in a cell, and print the rows that are left
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Place {
    /// A round file
    round: PathBuf,
    /// From 0 at the top
    row: i64,
    /// From 0 at the left
    column: i64,
    /// A fruit's letter or name, such as A or apple, or a gift: conker or blossom
    #[arg(value_parser = parse_shot)]
    kind: Shot,
}

/// What a cell alone says enough about. The other gifts depend on their flight, or on the fruit in the sling.
#[derive(Clone, Copy)]
enum Shot {
    Fruit(Fruit),
    Conker,
    Blossom,
}

fn parse_shot(word: &str) -> Result<Shot, String> {
    match Gift::ALL.into_iter().find(|gift| word.eq_ignore_ascii_case(gift.name())) {
        Some(Gift::Conker) => Ok(Shot::Conker),
        Some(Gift::Blossom) => Ok(Shot::Blossom),
        Some(gift) => Err(format!(
            "a cell does not tell what the {} would do: give a fruit's letter or name, conker or blossom",
            gift.name().to_lowercase()
        )),
        None => round::parse_kind(word)
            .map(Shot::Fruit)
            .map_err(|cause| format!("{cause}; conker and blossom are taken too")),
    }
}

impl Place {
    pub fn run(&self, report: &mut Report) {
        report.add(self.place());
    }

    fn place(&self) -> Result<String, Error> {
        let LevelFile { round, twists, .. } = round::read_level(&self.round)?;
        if twists.visitor.is_some() || twists.growth.is_some() || twists.seesaw.is_some() {
            let cause =
                format!("place cannot show `{twists}`: the game does not start with the rows of this file");
            return Err(Error::in_file(&self.round, cause));
        }
        let mut board = round.board;
        let cell = self.free_cell(&board).map_err(|why| {
            Error::in_file(&self.round, format!("row {}, column {} {why}", self.row, self.column))
        })?;
        let harvest = match self.kind {
            Shot::Fruit(fruit) => board.settle(cell, fruit),
            Shot::Conker => board.strike(&Strike::Conker(cell)),
            Shot::Blossom => board.strike(&Strike::Blossom(cell)),
        };
        Ok(format!(
            "{}removed={} windfall={}\n",
            Rows(&board),
            harvest.removed().len(),
            harvest.windfall.len()
        ))
    }

    /// The cell that was asked for, if a fruit could stay in it.
    fn free_cell(&self, board: &Board) -> Result<Cell, String> {
        let index_below = |number, limit| usize::try_from(number).ok().filter(|&index| index < limit);
        let row = index_below(self.row, ROWS)
            .ok_or_else(|| format!("is off the board: rows go from 0 to {}", ROWS - 1))?;
        let column = index_below(self.column, board.row_len(row)).ok_or_else(|| {
            format!("is off the board: that row's columns go from 0 to {}", board.row_len(row) - 1)
        })?;
        let cell = Cell::new(row, column);
        if let Some(tile) = board.tile(cell) {
            return Err(format!("is taken by {tile}"));
        }
        if row > 0 && board.neighbours(cell).all(|next| board.get(next).is_none()) {
            return Err("touches nothing, and is not in the top row".into());
        }
        Ok(cell)
    }
}
