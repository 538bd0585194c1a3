//! Round files, which docs/rounds.md describes.

mod keys;
mod line;
mod mistakes;
mod parse;
mod print;
mod proof;
mod rows;
mod solution;

use std::path::{Path, PathBuf};

use logic::bough::{Move, Round};

pub use keys::parse_kind;
pub use parse::parse;
pub use print::print_made;
pub use proof::Proof;
pub use rows::Rows;
pub use solution::with_solution;

use crate::{Error, folder, text};

/// All that a round file says. It is displayed in the canonical form, without comments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundFile {
    pub round: Round,
    /// Moves that win the round. Empty if the file gives none.
    pub proof: Vec<Move>,
}

pub fn read(path: impl AsRef<Path>) -> Result<RoundFile, Error> {
    parse(&text::read(&path)?, path)
}

/// The `*.round` files in a folder and in all below it, sorted by path.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    folder::files_with_extension(folder.as_ref(), "round")
}
