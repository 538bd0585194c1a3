//! Plays the moves of a file, and names the first that is illegal.

use std::fmt;
use std::path::Path;

use logic::press::Vat;

use super::Move;
use crate::Error;

/// It is displayed as `score=N left=N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// With the bonus for an empty vat.
    pub score: u32,
    /// The fruit that are still in the vat.
    pub left: usize,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "score={} left={}", self.score, self.left)
    }
}

/// `path` is the file of the moves, and is only for messages.
pub fn play(mut vat: Vat, moves: &[Move], path: &Path) -> Result<Outcome, Error> {
    let mut points = 0;
    for &Move { column, row, line } in moves {
        let Some(pressed) = vat.press(column, row) else {
            return Err(Error::new(path, line, format!("{column},{row} {}", fault(&vat, column, row))));
        };
        points += pressed.points;
    }
    Ok(Outcome { score: points + vat.bonus(), left: vat.left() })
}

/// Why a cell cannot be pressed.
fn fault(vat: &Vat, column: usize, row: usize) -> String {
    if column >= vat.columns() || row >= vat.rows() {
        format!("is outside the vat, whose top right cell is {},{}", vat.columns() - 1, vat.rows() - 1)
    } else if vat.get(column, row).is_none() {
        "is empty".into()
    } else {
        "touches no fruit of its kind".into()
    }
}
