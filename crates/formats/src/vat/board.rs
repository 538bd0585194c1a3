//! A `.board` file: one line a row, top first, and one digit a fruit. It may have keys and comments.

use std::path::Path;

use logic::press::Vat;

use super::BoardFile;
use super::keys::Keys;
use super::rows::Rows;
use crate::round::line::{Line, with_plain_punctuation};
use crate::{Error, text};

/// Reads a board from its text. `path` is only for messages and a missing name. The proof is not played yet.
pub fn parse_file(text: &str, path: impl AsRef<Path>) -> Result<BoardFile, Error> {
    let path = path.as_ref();
    let (mut keys, mut rows) = (Keys::default(), Rows::default());
    for (number, line) in (1..).zip(with_plain_punctuation(&text::normalise(text)).lines()) {
        let outcome = match Line::classify(line) {
            Line::Blank => Ok(()),
            Line::Setting { key, value } => keys.set(key, value, line, number),
            Line::Row(_) => rows.add(line.trim()),
        };
        outcome.map_err(|cause| Error::new(path, number, cause))?;
    }
    if rows.is_empty() {
        return Err(Error::in_file(path, "the board has no rows"));
    }
    let vat = match &keys.fruit {
        Some(fruit) => rows.vat_of(&fruit.value).map_err(|cause| Error::new(path, fruit.line, cause))?,
        None => rows.vat(),
    };
    Ok(BoardFile::new(vat, keys, path))
}

/// Only its vat.
pub fn parse_board(text: &str, path: &Path) -> Result<Vat, Error> {
    parse_file(text, path).map(|file| file.vat)
}
