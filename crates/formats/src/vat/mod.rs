//! Board and move files, which docs/makers/vats.md describes.

mod board;
mod file;
mod keys;
mod moves;
mod play;
mod print;
mod quick;
mod rows;

use std::path::{Path, PathBuf};

pub use board::{parse_board, parse_file};
pub use file::BoardFile;
pub use moves::{Move, parse_moves, print_moves};
pub use play::{Outcome, play};
pub use print::{print_board, with_gold};

use crate::error::quoted;
use crate::round::line::Line;
use crate::{Error, folder, text};
use logic::press::Vat;

/// Reads a board with its keys. Its proof is not played yet.
pub fn read_file(path: impl AsRef<Path>) -> Result<BoardFile, Error> {
    parse_file(&text::read(&path)?, path)
}

/// Whether a file is meant as a board: its name says so, or it is named as no other level and has only digits in its rows.
pub fn is_board(path: &Path, text: &str) -> bool {
    let is_named = |extension| folder::has_extension(path, extension);
    let mut rows = text
        .lines()
        .filter_map(|line| if let Line::Row(row) = Line::classify(line) { Some(row) } else { None })
        .peekable();
    let is_digits = |row: &str| row.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace());
    is_named("board")
        || !["round", "parcel", "xml"].into_iter().any(is_named)
            && rows.peek().is_some()
            && rows.all(is_digits)
}

/// The `*.board` files in a folder and in all below it, in natural order.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let mut files = folder::files_with_extension(folder.as_ref(), "board")?;
    folder::sort_naturally(&mut files);
    Ok(files)
}

/// Reads a board and its moves. If both paths lead to one file, the moves are below the board, or else its proof.
pub fn read(board: &Path, moves: &Path) -> Result<(Vat, Vec<Move>), Error> {
    let text = text::read(board)?;
    let resolved = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    if resolved(board) != resolved(moves) {
        return Ok((parse_board(&text, board)?, parse_moves(&text::read(moves)?, moves)?));
    }
    let (above, below) = text.split_at(start_of_moves(&text));
    let file = parse_file(above, board)?;
    if below.is_empty() {
        return Ok((file.vat, file.proof));
    }
    // Blank lines stand in for the board, so that the moves keep their line numbers.
    let below = "\n".repeat(above.lines().count()) + below;
    Ok((file.vat, parse_moves(&below, moves)?))
}

/// Where the first move below a board starts. A first row with commas is none, and is refused for them.
fn start_of_moves(text: &str) -> usize {
    let (mut start, mut has_rows) = (0, false);
    for line in text.split_inclusive('\n') {
        if let Line::Row(row) = Line::classify(line) {
            if has_rows && (row.contains(',') || moves::is_outcome(row)) {
                break;
            }
            has_rows = true;
        }
        start += line.len();
    }
    start
}

/// The rest of a line from a marker that starts a word, if that has letters: alone, it may be meant as a fruit.
fn comment_after<'a>(markers: &[char], line: &'a str) -> Option<&'a str> {
    let marker = line.find(markers).filter(|&start| text::starts_a_word(line, start));
    marker.map(|start| &line[start..]).filter(|rest| rest.contains(char::is_alphabetic))
}

/// The refusal of a board's line that has a comment as other formats write them.
fn foreign_comment(line: &str) -> Option<String> {
    comment_after(&['#', '/'], line)
        .map(|comment| format!("a comment starts with `;`: change {}", quoted(comment)))
}
