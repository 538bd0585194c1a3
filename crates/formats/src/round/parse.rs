//! From text to a round that can be played.

use std::path::Path;

use logic::bough::{Board, Piece, ROWS_ABOVE_GRASS, Round, RoundError};

use super::keys::{Given, Keys, check_separators};
use super::line::{Line, with_plain_punctuation};
use super::{RoundFile, mistakes, rows};
use crate::{Error, text};

type Row = Given<Vec<Option<Piece>>>;

/// Reads a round from its text. `path` is only for messages.
pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<RoundFile, Error> {
    let path = path.as_ref();
    let text = with_plain_punctuation(&text::normalise(text));
    let refusal = |line: usize, cause| {
        Error::new(path, line, mistakes::explain(text.lines().nth(line - 1).unwrap_or_default(), cause))
    };
    // The width may come after the rows, so the board is only built once every line has been read.
    let (keys, rows) = read_lines(&text, refusal)?;

    let missing = |keys: &[&str]| {
        let cause = format!("the round has no `{}:` line", keys.join(":` or `"));
        match mistakes::line_hiding(keys, &text) {
            Some(line) => Error::new(path, line, format!("{cause}: this one is in a comment, after a `;`")),
            None => Error::in_file(path, cause),
        }
    };
    let name = keys.name.ok_or_else(|| missing(&["name"]))?;
    let width = keys.width.ok_or_else(|| missing(&["width"]))?;
    let rule = keys.rule.ok_or_else(|| missing(&["sag", "shots"]))?;

    let mut board = Board::new(width.value.into()).map_err(|cause| Error::new(path, width.line, cause))?;
    for (index, row) in rows.iter().enumerate() {
        rows::fill(&mut board, index, &row.value).map_err(|cause| refusal(row.line, cause))?;
    }

    let round = Round { name: name.value, board, rule: rule.value, par: keys.par.map(|par| par.value) };
    round.check().map_err(|fault| Error::new(path, line_of(fault, rule.line, &rows), fault))?;
    Ok(RoundFile { round, proof: keys.proof.map(|proof| proof.value).unwrap_or_default() })
}

fn read_lines(text: &str, refusal: impl Fn(usize, String) -> Error) -> Result<(Keys, Vec<Row>), Error> {
    let (mut keys, mut rows) = (Keys::default(), Vec::new());
    for (line, content) in (1..).zip(text.lines()) {
        let outcome = match Line::classify(content) {
            Line::Blank => Ok(()),
            Line::Setting { key, value } => {
                check_separators(key, content).and_then(|()| keys.set(key, value, line))
            }
            Line::Row(_) if rows.len() == ROWS_ABOVE_GRASS => Err(RoundError::TooDeep.to_string()),
            Line::Row(cells) => rows::parse_cells(cells).map(|value| rows.push(Row { value, line })),
        };
        outcome.map_err(|cause| refusal(line, cause))?;
    }
    Ok((keys, rows))
}

fn line_of(fault: RoundError, rule_line: usize, rows: &[Row]) -> usize {
    let row = match fault {
        RoundError::Sag | RoundError::NoShots => return rule_line,
        RoundError::HangsFromNothing(cell) => rows.get(cell.row()),
        RoundError::TooDeep => rows.last(),
        RoundError::NoFruit => rows.first(),
    };
    row.map_or(1, |row| row.line)
}
