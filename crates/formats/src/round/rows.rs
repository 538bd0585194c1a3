//! A board as rows of text, in both directions.

use std::fmt;

use logic::Fruit;
use logic::bough::{Board, Piece};

use crate::error::{counted, quoted};

/// Displays a board down to its lowest piece, a line for each row.
pub struct Rows<'a>(pub &'a Board);

impl fmt::Display for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(board) = self;
        let symbol = |cell| board.get(cell).map_or(".".into(), |piece| piece.to_string());
        for row in 0..board.filled().depth() {
            let indent = if board.is_short(row) { " " } else { "" };
            writeln!(f, "{indent}{}", board.row(row).map(symbol).collect::<Vec<_>>().join(" "))?;
        }
        Ok(())
    }
}

/// The cells on one line, however many there are.
pub fn parse_cells(line: &str) -> Result<Vec<Option<Piece>>, String> {
    let unknown = |symbol| {
        format!(
            "unknown piece {symbol:?} in {}: rows hold A L B P D O W S F . # * @ and ~ before a fruit",
            quoted(line)
        )
    };
    let mut symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    let mut cells = Vec::new();
    while let Some(symbol) = symbols.next() {
        cells.push(match symbol {
            '.' => None,
            '#' => Some(Piece::Knot),
            '*' => Some(Piece::Blossom),
            '@' => Some(Piece::Conker),
            '~' => {
                let fruit = symbols.next().and_then(Fruit::from_letter);
                Some(Piece::Frosted(fruit.ok_or("~ must be followed by a fruit's letter")?))
            }
            letter => Some(Piece::Fruit(Fruit::from_letter(letter).ok_or_else(|| unknown(letter))?)),
        });
    }
    Ok(cells)
}

/// Puts cells into a row, which they must fit exactly.
pub fn fill(board: &mut Board, row: usize, cells: &[Option<Piece>]) -> Result<(), String> {
    let (found, wanted) = (cells.len(), board.row_len(row));
    if found != wanted {
        let (kind, width) = (if board.is_short(row) { "short" } else { "long" }, board.width());
        let found = counted(found, "cell");
        return Err(format!("this row has {found}, and a {kind} row of width {width} has {wanted}"));
    }
    board.row(row).zip(cells).for_each(|(cell, &piece)| board.set(cell, piece));
    Ok(())
}
