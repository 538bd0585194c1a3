//! A `.board` file: one line a row, top first, and one digit a fruit.

use std::path::Path;

use logic::Fruit;
use logic::press::{MAX_COLUMNS, MAX_ROWS, Vat};

use crate::Error;
use crate::error::quoted;

pub fn parse_board(text: &str, path: &Path) -> Result<Vat, Error> {
    let mut labels = Vec::new();
    let mut rows: Vec<Vec<Fruit>> = Vec::new();
    for (number, line) in super::lines(text) {
        let refuse = |cause: String| Error::new(path, number, cause);
        super::refuse_comment(line).map_err(refuse)?;
        if line.contains([',', ';']) {
            let cause = format!("{} is not a row: put spaces or nothing between its digits", quoted(line));
            return Err(refuse(cause));
        }
        let digits = line.chars().filter(|digit| !digit.is_whitespace());
        let row: Vec<_> =
            digits.map(|digit| fruit_for(digit, &mut labels)).collect::<Result<_, _>>().map_err(refuse)?;
        let (width, first_width) = (row.len(), rows.first().map_or(row.len(), Vec::len));
        if width != first_width {
            return Err(refuse(format!("this row has {width} fruit, and the first has {first_width}")));
        }
        if width > MAX_COLUMNS || rows.len() == MAX_ROWS {
            return Err(refuse(format!("a vat is at most {MAX_COLUMNS} wide and {MAX_ROWS} high")));
        }
        rows.push(row);
    }
    rows.reverse();
    let width = rows.first().ok_or_else(|| Error::in_file(path, "the board has no rows"))?.len();
    Ok(Vat::from_fn(width, rows.len(), |column, row| rows[row][column]))
}

/// Digits are only labels: each new one takes the next kind.
fn fruit_for(digit: char, labels: &mut Vec<char>) -> Result<Fruit, String> {
    if !digit.is_ascii_digit() {
        return Err(format!("{digit:?} is not a fruit: use the digits 0 to 9"));
    }
    let kind = labels.iter().position(|&label| label == digit).unwrap_or_else(|| {
        labels.push(digit);
        labels.len() - 1
    });
    Fruit::ALL
        .get(kind)
        .copied()
        .ok_or_else(|| format!("{digit} is a tenth kind, and a vat has at most nine"))
}

/// Writes a full vat, with its kinds numbered from 0.
pub fn print_board(vat: &Vat) -> String {
    let digit = |column, row| vat.get(column, row).map(|fruit| char::from(b'0' + fruit as u8));
    let line = |row| (0..vat.columns()).filter_map(move |column| digit(column, row)).chain(['\n']);
    (0..vat.rows()).rev().flat_map(line).collect()
}
