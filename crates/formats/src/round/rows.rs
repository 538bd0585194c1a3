//! A board as rows of text, in both directions.

use std::fmt;

use logic::Fruit;
use logic::bough::{Board, Piece, Prop, Tile};

use super::asked::lack_of;
use crate::error::{counted, quoted};

/// Displays a board down to its lowest piece, a line for each row.
pub struct Rows<'a>(pub &'a Board);

impl fmt::Display for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(board) = self;
        (0..board.filled().depth()).try_for_each(|row| {
            write_row(f, board.is_short(row), board.row(row).map(|cell| board.tile(cell)))
        })
    }
}

pub fn write_row(
    f: &mut fmt::Formatter,
    is_short: bool,
    cells: impl Iterator<Item = Option<Tile>>,
) -> fmt::Result {
    let symbols: Vec<_> = cells.map(|cell| cell.map_or(".".into(), |tile| tile.to_string())).collect();
    writeln!(f, "{}{}", if is_short { " " } else { "" }, symbols.join(" "))
}

/// The cells on one line, however many there are. Without a twist's key in the file, a prop that needs one is more
/// likely a slip, and is refused at once.
pub fn parse_cells(line: &str, has_twist_key: bool) -> Result<Vec<Option<Tile>>, String> {
    let unknown = |symbol| {
        format!(
            "unknown piece {symbol:?} in {}: rows hold A L B P D O W S F . # * @ and ~ before a fruit{}",
            quoted(line),
            if has_twist_key { ", and the props & + % $ ? ^ =" } else { "" }
        )
    };
    let mut symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
    let mut cells = Vec::new();
    while let Some(symbol) = symbols.next() {
        if let Some(prop) = Prop::from_symbol(symbol) {
            if !has_twist_key && let Some(lack) = lack_of(prop) {
                return Err(format!("{}; {lack}", unknown(symbol)));
            }
            cells.push(Some(prop.into()));
            continue;
        }
        let piece = match symbol {
            '.' => None,
            '#' => Some(Piece::Knot),
            '*' => Some(Piece::Blossom),
            '@' => Some(Piece::Conker),
            '~' => {
                let fruit = symbols.next().and_then(Fruit::from_letter);
                Some(Piece::Frosted(fruit.ok_or("~ must be followed by a fruit's letter")?))
            }
            letter => Some(Piece::Fruit(Fruit::from_letter(letter).ok_or_else(|| unknown(letter))?)),
        };
        cells.push(piece.map(Tile::Piece));
    }
    Ok(cells)
}

/// Whether these cells are just enough for a row of a tree as wide as `board`.
pub fn check_length(board: &Board, row: usize, cells: &[Option<Tile>]) -> Result<(), String> {
    let (found, wanted) = (cells.len(), board.row_len(row));
    if found != wanted {
        let (kind, width) = (if board.is_short(row) { "short" } else { "long" }, board.width());
        let found = counted(found, "cell");
        return Err(format!("this row has {found}, and a {kind} row of width {width} has {wanted}"));
    }
    Ok(())
}
