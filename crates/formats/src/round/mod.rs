//! Round files, which docs/makers/rounds.md describes.

mod asked;
mod author;
pub(crate) mod keys;
mod level_file;
pub(crate) mod line;
mod misfits;
mod mistakes;
mod parse;
mod print;
mod proof;
mod rows;
pub(crate) mod solution;
mod tree;
mod twist_keys;

use std::path::{Path, PathBuf};

use logic::bough::{Move, Round};

pub use keys::parse_kind;
pub use level_file::LevelFile;
pub use parse::{parse, parse_for_one_screen, parse_level, parse_with_basket};
pub use print::{print_made, print_shared};
pub use proof::{Proof, Turns};
pub use rows::Rows;
pub use solution::{with_solution, with_turns};

use crate::{Error, folder, text};

/// A [`LevelFile`] that has no twist, no `basket: no` and no gift in its proof. Its author is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundFile {
    /// Its name, board, rule and par.
    pub round: Round,
    /// Moves that win the round. Empty if the file gives none.
    pub proof: Vec<Move>,
}

/// Reads a round from a file, with its twists if it has any.
pub fn read_level(path: impl AsRef<Path>) -> Result<LevelFile, Error> {
    parse_level(&text::read(&path)?, path)
}

/// Refuses a file that says more than a [`RoundFile`] holds.
pub fn read(path: impl AsRef<Path>) -> Result<RoundFile, Error> {
    parse(&text::read(&path)?, path)
}

/// The `*.round` files in a folder and in all below it, sorted by path.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    folder::files_with_extension(folder.as_ref(), "round")
}
