//! A board's rows of digits, and the fruit that they stand for.

use logic::Fruit;
use logic::press::{MAX_COLUMNS, MAX_ROWS, Vat};

use super::keys::KEYS;
use crate::error::quoted;
use crate::round::line::without_comment;

#[derive(Default)]
pub struct Rows {
    /// From the top down. A cell is a place in `digits`.
    cells: Vec<Vec<usize>>,
    /// In the order in which they first appear.
    digits: Vec<usize>,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn add(&mut self, line: &str) -> Result<(), String> {
        refuse_lookalike(line)?;
        let symbols = without_comment(line).chars().filter(|symbol| !symbol.is_whitespace());
        let row: Vec<_> = symbols.map(|symbol| self.kind_of(symbol)).collect::<Result<_, _>>()?;
        let (width, first_width) = (row.len(), self.cells.first().map_or(row.len(), Vec::len));
        if width != first_width {
            return Err(format!("this row has {width} fruit, and the first has {first_width}"));
        }
        if width > MAX_COLUMNS || self.cells.len() == MAX_ROWS {
            return Err(format!("a vat is at most {MAX_COLUMNS} wide and {MAX_ROWS} high"));
        }
        self.cells.push(row);
        Ok(())
    }

    /// Digits are only labels: each new one takes the next kind.
    pub fn vat(&self) -> Vat {
        self.fill(&Fruit::ALL)
    }

    /// With the fruit of each digit, from 0.
    pub fn vat_of(&self, fruit: &[Fruit]) -> Result<Vat, String> {
        let named = |&digit: &usize| {
            let cause = || format!("the board has a {digit}, and this list ends at {}", fruit.len() - 1);
            fruit.get(digit).copied().ok_or_else(|| cause() + ": it names a fruit for each digit, from 0")
        };
        Ok(self.fill(&self.digits.iter().map(named).collect::<Result<Vec<_>, _>>()?))
    }

    fn fill(&self, kinds: &[Fruit]) -> Vat {
        let (columns, rows) = (self.cells[0].len(), self.cells.len());
        Vat::from_fn(columns, rows, |column, row| kinds[self.cells[rows - 1 - row][column]])
    }

    fn kind_of(&mut self, symbol: char) -> Result<usize, String> {
        let digit =
            symbol.to_digit(10).ok_or_else(|| format!("{symbol:?} is not a fruit: use the digits 0 to 9"))?
                as usize;
        if let Some(kind) = self.digits.iter().position(|&known| known == digit) {
            return Ok(kind);
        }
        if self.digits.len() == Fruit::ALL.len() {
            return Err(format!("{digit} is a tenth kind, and a vat has at most nine"));
        }
        self.digits.push(digit);
        Ok(self.digits.len() - 1)
    }
}

/// Says what was meant by a line that is no row, where its first bad character would mislead.
fn refuse_lookalike(line: &str) -> Result<(), String> {
    let content = without_comment(line);
    let first_word = content.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
    // `1;2;2` would otherwise lose all but its first fruit in silence.
    let comment = &line[content.len()..];
    let hides_digits = comment.contains(char::is_numeric) && !comment.contains(char::is_alphabetic);

    if let Some(key) = KEYS.iter().find(|key| first_word.eq_ignore_ascii_case(key)) {
        Err(format!("{key} needs a `:` before its value"))
    } else if let Some(refusal) = super::foreign_comment(content) {
        Err(refusal)
    } else if hides_digits || content.contains(',') {
        Err(format!("{} is not a row: put spaces or nothing between its digits", quoted(line)))
    } else {
        Ok(())
    }
}
