//! A list of moves, such as `12 s-30 g0`: degrees to the right, after an `s` where the fruit is swapped first and a
//! `g` where the gift is shot.

use std::fmt;

use logic::bough::basket::Turn;
use logic::bough::{Aim, Move};

use crate::error::quoted;

/// Displays moves as a round file lists them.
pub struct Proof<'a>(pub &'a [Move]);

/// The same for moves that may shoot the gift.
pub struct Turns<'a>(pub &'a [Turn]);

impl fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Turns(&self.0.iter().copied().map(Turn::from).collect::<Vec<_>>()).fmt(f)
    }
}

impl fmt::Display for Turns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |&Turn { swap, gift, aim }: &Turn| {
            format!("{}{}{}", if swap { "s" } else { "" }, if gift { "g" } else { "" }, aim.degrees())
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

pub fn parse(list: &str) -> Result<Vec<Turn>, String> {
    // A comma within a word may be a decimal one, and is refused.
    let words = list.split_whitespace().map(|word| word.trim_end_matches(','));
    words.filter(|word| !word.is_empty()).map(parse_turn).collect()
}

fn parse_turn(word: &str) -> Result<Turn, String> {
    const LIMIT: i32 = Aim::LIMIT;
    let (letters, number) = word.split_at(word.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(0));
    let letters = letters.to_ascii_lowercase();
    match (letters.as_str(), number.parse()) {
        ("" | "s" | "g" | "sg" | "gs", Ok(degrees)) if (-LIMIT..=LIMIT).contains(&degrees) => {
            Ok(Turn { swap: letters.contains('s'), gift: letters.contains('g'), aim: Aim::new(degrees) })
        }
        _ => Err(format!(
            "{} is not a move: write degrees from -{LIMIT} to {LIMIT}, as in 12 or s-30, or g12 for the gift",
            quoted(word)
        )),
    }
}
