//! Rows of letters, as a cart's load or as a figure.

use logic::Fruit;
use logic::cartload::parcel::{Cell, MAX_BLOCKS};
use logic::cartload::{Crate, Figure};

use super::Fault;
use crate::error::{counted, quoted};
use crate::round::keys::Given;

pub type Row = Given<Vec<Option<Crate>>>;

const EMPTY: char = '.';
const RUBBLE: char = '#';

pub fn symbol(cell: Option<Crate>) -> char {
    match cell {
        Some(Crate::Of(fruit)) => fruit.letter(),
        Some(Crate::Rubble) => RUBBLE,
        None => EMPTY,
    }
}

pub fn parse_cells(line: &str) -> Result<Vec<Option<Crate>>, String> {
    let cell = |symbol| match symbol {
        EMPTY => Ok(None),
        RUBBLE => Ok(Some(Crate::Rubble)),
        letter => Fruit::from_letter(letter).map(|fruit| Some(Crate::Of(fruit))).ok_or_else(|| {
            let symbols = Fruit::ALL.map(|fruit| fruit.letter().to_string()).join(" ");
            format!("unknown crate {letter:?} in {}: rows hold {symbols} {EMPTY} and {RUBBLE}", quoted(line))
        }),
    };
    line.chars().filter(|symbol| !symbol.is_whitespace()).map(cell).collect()
}

/// The last row is on the floor. Empty rows at the top are left out.
pub fn load(rows: &[Row], width: u8, height: u8) -> Result<Vec<Cell>, Fault> {
    if let Some(row) = rows.iter().find(|row| row.value.len() != width.into()) {
        let found = counted(row.value.len(), "cell");
        return Err((row.line, format!("this row has {found}, and the cart's width is {width}")));
    }
    if rows.len() > height.into() {
        return Err((rows[0].line, format!("the cart has {} rows, and its height is {height}", rows.len())));
    }
    let is_empty = |row: &&Row| row.value.iter().all(Option::is_none);
    let rows = &rows[rows.iter().take_while(is_empty).count()..];
    if let Some(row) = rows.iter().find(is_empty) {
        return Err((row.line, "this row is empty, and has crates above it".into()));
    }
    if let Some(row) = rows.iter().find(|row| row.value.iter().all(Option::is_some)) {
        return Err((row.line, "this row is full, so it would be carted off at once".into()));
    }
    Ok(rows.iter().rev().flat_map(|row| row.value.iter().copied().map(Cell::new)).collect())
}

/// Its centre is the middle of the box around it: of two, the left and the lower. `line` is that of its heading.
pub fn figure(rows: &[Row], line: usize) -> Result<Figure, Fault> {
    if let Some(row) = rows.iter().find(|row| row.value.len() != rows[0].value.len()) {
        let (found, wanted) = (counted(row.value.len(), "cell"), rows[0].value.len());
        let cause =
            format!("this row has {found}, and the figure's first has {wanted}: fill it up with `{EMPTY}`");
        return Err((row.line, cause));
    }
    let kind = kind(rows)?.ok_or((line, "this figure has no crates: draw it on the lines below".into()))?;
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows.iter().rev()) {
        cells.extend((0..).zip(&row.value).filter(|(_, cell)| cell.is_some()).map(|(x, _)| (x, y)));
    }
    if cells.len() > MAX_BLOCKS {
        return Err((line, format!("this figure has {} crates, and {MAX_BLOCKS} is the most", cells.len())));
    }
    if !is_joined(&cells) {
        return Err((line, "this figure's crates must all join, side to side".into()));
    }
    let (left, right) =
        cells.iter().fold((i32::MAX, 0), |(left, right), &(x, _)| (left.min(x), right.max(x)));
    let centre = (left.midpoint(right), cells[0].1.midpoint(cells[cells.len() - 1].1));
    let blocks = cells.iter().map(|&(x, y)| ((x - centre.0) as i8, (y - centre.1) as i8)).collect();
    Ok(Figure { kind, blocks })
}

/// The one fruit of a figure, if it has any crate.
fn kind(rows: &[Row]) -> Result<Option<Fruit>, Fault> {
    let mut kind = None;
    for row in rows {
        for &filling in row.value.iter().flatten() {
            let Crate::Of(fruit) = filling else {
                return Err((row.line, format!("`{RUBBLE}` is rubble: draw a figure with a fruit's letter")));
            };
            if *kind.get_or_insert(fruit) != fruit {
                return Err((
                    row.line,
                    "a figure is of one fruit: start another with a `figure:` line".into(),
                ));
            }
        }
    }
    Ok(kind)
}

fn is_joined(cells: &[(i32, i32)]) -> bool {
    let (mut reached, mut others) = (cells[..1].to_vec(), cells[1..].to_vec());
    while let Some((x, y)) = reached.pop() {
        reached.extend(others.extract_if(.., |&mut (u, v)| x.abs_diff(u) + y.abs_diff(v) == 1));
    }
    others.is_empty()
}
