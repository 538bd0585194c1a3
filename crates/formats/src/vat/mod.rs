//! Board and move files, which docs/cider-press.md describes.

mod board;
mod moves;

use std::path::Path;

pub use board::{parse_board, print_board};
pub use moves::{Move, parse_moves, print_moves};

use crate::error::quoted;
use crate::{Error, text};
use logic::press::Vat;

/// Reads a board and its moves. If both paths lead to one file, it holds the board, a blank line and the moves.
pub fn read(board: &Path, moves: &Path) -> Result<(Vat, Vec<Move>), Error> {
    let text = text::read(board)?;
    let resolved = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    if resolved(board) != resolved(moves) {
        return Ok((parse_board(&text, board)?, parse_moves(&text::read(moves)?, moves)?));
    }
    let first_move =
        text.find(',').map_or(text.len(), |comma| text[..comma].rfind('\n').map_or(0, |end| end + 1));
    let (rows, rest) = text.split_at(first_move);
    if rows.trim().is_empty() {
        // The first row has commas, and is refused for them.
        parse_board(&text, board)?;
    }
    // Blank lines stand in for the board, so that the moves keep their line numbers.
    let rest = "\n".repeat(rows.lines().count()) + rest;
    Ok((parse_board(rows, board)?, parse_moves(&rest, moves)?))
}

/// The lines that are not blank, trimmed, each with its number.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// Neither format has comments. Passing over them would drop a row that uses `#` as a fruit.
fn refuse_comment(line: &str) -> Result<(), String> {
    let marker = line.find(['#', ';', '/']).filter(|&start| text::starts_a_word(line, start));
    let rest = marker.map(|start| &line[start..]);
    match rest.filter(|rest| rest.contains(char::is_alphabetic)) {
        Some(comment) => Err(format!("this file cannot hold comments: remove {}", quoted(comment))),
        None => Ok(()),
    }
}
