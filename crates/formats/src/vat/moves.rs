//! A `.moves` file: one `column,row` a line, both from 0 at the bottom left.

use std::path::Path;

use crate::Error;
use crate::error::quoted;

/// A press on one cell, which takes the group that the cell is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// From 0 at the left.
    pub column: usize,
    /// From 0 at the bottom.
    pub row: usize,
    /// Where it is in its file, so that a move that turns out to be illegal can be named.
    pub line: usize,
}

/// A last line such as `score=9 left=2` is passed over.
pub fn parse_moves(text: &str, path: &Path) -> Result<Vec<Move>, Error> {
    let mut lines: Vec<_> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, words)| !words.is_empty()).collect();
    lines.pop_if(|(_, words)| is_outcome(words));
    let read = |(line, words)| {
        refuse_comment(words)
            .and_then(|()| parse_move(words, line))
            .map_err(|cause| Error::new(path, line, cause))
    };
    lines.into_iter().map(read).collect()
}

pub(super) fn parse_move(words: &str, line: usize) -> Result<Move, String> {
    const FORM: &str = "a move is column,row: two whole numbers from 0, such as 3,0";
    let parse = || {
        let (column, row) = words.split_once(',')?;
        Some(Move { column: column.trim().parse().ok()?, row: row.trim().parse().ok()?, line })
    };
    parse().ok_or_else(|| format!("{FORM}, and not {}", quoted(words)))
}

/// Whether this is the `score=N left=N` with which the tool ends its moves.
pub(super) fn is_outcome(line: &str) -> bool {
    let numbers = line.strip_prefix("score=").and_then(|rest| rest.split_once(" left="));
    numbers.is_some_and(|(score, left)| [score, left].iter().all(|number| number.parse::<u32>().is_ok()))
}

fn refuse_comment(line: &str) -> Result<(), String> {
    match super::comment_after(&['#', ';', '/'], line) {
        Some(comment) => Err(format!("this file cannot hold comments: remove {}", quoted(comment))),
        None => Ok(()),
    }
}

/// Writes `(column, row)` pairs as [`parse_moves`] reads them.
pub fn print_moves(cells: impl Iterator<Item = (usize, usize)>) -> String {
    cells.map(|(column, row)| format!("{column},{row}\n")).collect()
}
