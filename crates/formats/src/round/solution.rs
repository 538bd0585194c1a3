//! Writes `par` and `proof` into a round's text, and leaves the rest as its author laid it out.

use logic::bough::Move;
use logic::bough::basket::Turn;

use super::Turns;
use super::line::{Line, indent_of, with_value};

/// `text` must have `\n` between its lines, as [`crate::text::read`] gives it.
pub fn with_solution(text: &str, par: u8, proof: &[Move]) -> String {
    with_turns(text, par, &proof.iter().copied().map(Turn::from).collect::<Vec<_>>())
}

/// The same for a proof that may shoot the gift.
pub fn with_turns(text: &str, par: u8, proof: &[Turn]) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    set(&mut lines, "par", &par.to_string());
    set(&mut lines, "proof", &Turns(proof).to_string());
    lines.join("\n")
}

/// Changes a key's value, or adds the key below the last one.
pub fn set(lines: &mut Vec<String>, key: &str, value: &str) {
    let has_key = |line: &str| key_of(line).is_some_and(|found| found.eq_ignore_ascii_case(key));
    if let Some(line) = lines.iter_mut().find(|line| has_key(line)) {
        *line = with_value(line, value);
    } else if let Some(last) = lines.iter().rposition(|line| key_of(line).is_some()) {
        lines.insert(last + 1, format!("{}{key}: {value}", indent_of(&lines[last])));
    }
}

fn key_of(line: &str) -> Option<&str> {
    match Line::classify(line) {
        Line::Setting { key, .. } => Some(key),
        Line::Blank | Line::Row(_) => None,
    }
}
