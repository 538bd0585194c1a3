//! A `.moves` file: one `column,row` a line, both from 0 at the bottom left.

use std::path::Path;

use crate::Error;
use crate::error::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub column: usize,
    pub row: usize,
    /// Where it is in its file, so that a move that turns out to be illegal can be named.
    pub line: usize,
}

pub fn parse_moves(text: &str, path: &Path) -> Result<Vec<Move>, Error> {
    const FORM: &str = "a move is column,row: two whole numbers from 0, such as 3,0";
    let parse = |line, words: &str| {
        let (column, row) = words.split_once(',')?;
        Some(Move { column: column.trim().parse().ok()?, row: row.trim().parse().ok()?, line })
    };
    let read = |(line, words)| {
        let refuse = |cause| Error::new(path, line, cause);
        super::refuse_comment(words).map_err(refuse)?;
        parse(line, words).ok_or_else(|| refuse(format!("{FORM}, and not {}", quoted(words))))
    };
    super::lines(text).map(read).collect()
}

pub fn print_moves(cells: impl Iterator<Item = (usize, usize)>) -> String {
    cells.map(|(column, row)| format!("{column},{row}\n")).collect()
}
