//! From a board to its text.

use std::fmt;

use logic::press::Vat;
use logic::{Fruit, FruitSet};

use super::BoardFile;
use crate::round::line::Line;
use crate::round::solution;

/// Writes a full vat, with its kinds numbered from 0.
pub fn print_board(vat: &Vat) -> String {
    print_rows(vat, |fruit| fruit as usize)
}

/// Sets `gold` and `proof` in a board's text, and leaves the rest as its author laid it out. `text` must have `\n`
/// between its lines, as [`crate::text::read`] gives it.
pub fn with_gold(text: &str, gold: u32, proof: &[(usize, usize)]) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    if !lines.iter().any(|line| matches!(Line::classify(line), Line::Setting { .. })) {
        let first_row = lines.iter().position(|line| Line::classify(line) != Line::Blank).unwrap_or(0);
        lines.splice(first_row..first_row, ["gold:".into(), String::new()]);
    }
    solution::set(&mut lines, "gold", &gold.to_string());
    solution::set(&mut lines, "proof", &print_proof(proof.iter().copied()));
    lines.join("\n")
}

impl fmt::Display for BoardFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kinds: FruitSet = self.vat.fruit().collect();
        let names: Vec<_> = kinds.iter().map(|kind| kind.name().to_lowercase()).collect();
        let medals = [("bronze", &self.bronze), ("silver", &self.silver), ("gold", &self.gold)];
        let keys =
            [("name", self.name.to_string()), ("note", self.note.to_string()), ("fruit", names.join(" "))]
                .into_iter()
                .chain(
                    medals
                        .into_iter()
                        .filter_map(|(key, score)| Some((key, score.as_ref()?.value.to_string()))),
                )
                .chain([("proof", print_proof(self.proof.iter().map(|step| (step.column, step.row))))]);
        for (key, value) in keys.filter(|(_, value)| !value.is_empty()) {
            writeln!(f, "{key}: {value}")?;
        }
        write!(
            f,
            "\n{}",
            print_rows(&self.vat, |fruit| kinds.iter().take_while(|&kind| kind != fruit).count())
        )
    }
}

fn print_rows(vat: &Vat, digit_of: impl Fn(Fruit) -> usize) -> String {
    let digit = |column, row| char::from_digit(digit_of(vat.get(column, row)?) as u32, 10);
    let line = |row| (0..vat.columns()).filter_map(move |column| digit(column, row)).chain(['\n']);
    (0..vat.rows()).rev().flat_map(line).collect()
}

fn print_proof(cells: impl Iterator<Item = (usize, usize)>) -> String {
    cells.map(|(column, row)| format!("{column},{row}")).collect::<Vec<_>>().join(" ")
}
