use std::path::PathBuf;

use formats::{Error, vat};

use crate::report::Report;

/// Play moves on a Cider Press board, and print the score and the fruit left
#[derive(clap::Args)]
pub struct Press {
    /// A .board file: one line a row, top first, and one digit a fruit
    board: PathBuf,
    /// A .moves file: one column,row a line. Name the board again if it holds both, as `deal` prints them, or a proof
    moves: PathBuf,
}

impl Press {
    pub fn run(&self, report: &mut Report) {
        report.add(self.play());
    }

    fn play(&self) -> Result<String, Error> {
        let (start, moves) = vat::read(&self.board, &self.moves)?;
        Ok(format!("{}\n", vat::play(start, &moves, &self.moves)?))
    }
}
