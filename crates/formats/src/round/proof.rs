//! A list of moves, such as `12 s-30 0`: degrees to the right, after an `s` where the fruit is swapped first.

use std::fmt;

use logic::bough::{Aim, Move};

use crate::error::quoted;

/// Displays moves as a round file lists them.
pub struct Proof<'a>(pub &'a [Move]);

impl fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |turn: &Move| format!("{}{}", if turn.swap { "s" } else { "" }, turn.aim.degrees());
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

pub fn parse(list: &str) -> Result<Vec<Move>, String> {
    // A comma within a word may be a decimal one, and is refused.
    let words = list.split_whitespace().map(|word| word.trim_end_matches(','));
    words.filter(|word| !word.is_empty()).map(parse_move).collect()
}

fn parse_move(word: &str) -> Result<Move, String> {
    const LIMIT: i32 = Aim::LIMIT;
    let after_swap = word.strip_prefix(['s', 'S']);
    match after_swap.unwrap_or(word).parse() {
        Ok(degrees) if (-LIMIT..=LIMIT).contains(&degrees) => {
            Ok(Move { swap: after_swap.is_some(), aim: Aim::new(degrees) })
        }
        _ => Err(format!(
            "{} is not a move: write degrees from -{LIMIT} to {LIMIT}, as in 12 or s-30",
            quoted(word)
        )),
    }
}
