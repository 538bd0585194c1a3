//! The `key: value` lines of a round file, and the kinds of value that other level files have too.

use std::ops::RangeInclusive;

use logic::bough::basket::Turn;
use logic::bough::{MAX_NAME, MAX_SAG, MAX_SHOTS, MAX_WIDTH, MIN_WIDTH, Rule};
use logic::level::Author;
use logic::{Fruit, is_in_font};

use super::line::{items, semicolon_list};
use super::proof;
use super::twist_keys::{self, TWIST_KEYS, TwistKeys};
use crate::error::quoted;

pub const KEYS: [&str; 8] = ["name", "width", "sag", "shots", "basket", "par", "proof", "author"];

/// A value, and the line that gave it.
#[derive(Clone, Debug)]
pub struct Given<T> {
    pub value: T,
    pub line: usize,
}

#[derive(Default)]
pub struct Keys {
    pub name: Option<Given<heapless::String<MAX_NAME>>>,
    pub author: Option<Given<Author>>,
    pub width: Option<Given<u8>>,
    pub rule: Option<Given<Rule>>,
    pub basket: Option<Given<bool>>,
    pub par: Option<Given<u8>>,
    pub proof: Option<Given<Vec<Turn>>>,
    pub twists: TwistKeys,
}

impl Keys {
    pub fn set(&mut self, key: &str, value: &str, line: usize) -> Result<(), String> {
        const WIDTHS: RangeInclusive<u8> = MIN_WIDTH as u8..=MAX_WIDTH as u8;
        const RULE: &str = "sag or shots";
        match key.to_ascii_lowercase().as_str() {
            "name" => set_once(&mut self.name, "name", phrase("name", value)?, line),
            "author" => set_once(&mut self.author, "author", spelled_plainly("author", value)?, line),
            "width" => set_once(&mut self.width, "width", number("width", value, WIDTHS)?, line),
            "sag" => set_once(&mut self.rule, RULE, Rule::Sag(number("sag", value, 1..=MAX_SAG)?), line),
            "shots" => set_once(&mut self.rule, RULE, shots(value)?, line),
            "basket" => set_once(&mut self.basket, "basket", yes_or_no("basket", value)?, line),
            "par" => set_once(&mut self.par, "par", number("par", value, 1..=u8::MAX)?, line),
            "proof" => set_once(&mut self.proof, "proof", proof::parse(value)?, line),
            other => self.twists.set(other, value, line).unwrap_or_else(|| {
                let all = format!("the keys are {}, {}", KEYS.join(", "), TWIST_KEYS.join(", "));
                Err(format!("unknown key {}: {}", quoted(key), twist_keys::advice(other).unwrap_or(&all)))
            }),
        }
    }
}

/// A kind of fruit, by its letter or its name, in any case.
pub fn parse_kind(word: &str) -> Result<Fruit, String> {
    let is_meant = |fruit: &Fruit| {
        word.eq_ignore_ascii_case(fruit.name()) || word.eq_ignore_ascii_case(&fruit.letter().to_string())
    };
    Fruit::ALL.into_iter().find(is_meant).ok_or_else(|| {
        let kinds = Fruit::ALL.map(|fruit| format!("{} {}", fruit.letter(), fruit.name().to_lowercase()));
        format!("unknown fruit {}: the kinds are {}", quoted(word), kinds.join(", "))
    })
}

/// Refuses `shots: A;P;A`, which would otherwise lose all but its first shot in silence.
pub fn check_separators(key: &str, line: &str) -> Result<(), String> {
    let Some(items) = line.split_once(':').and_then(|(_, value)| semicolon_list(value)) else {
        return Ok(());
    };
    // `A; apple` is one shot and its comment.
    let is_like_first = |item: &str| (item.len() == 1) == (items[0].len() == 1);
    let is_item = |item: &&str| match key.to_ascii_lowercase().as_str() {
        "shots" => parse_kind(item).is_ok() && is_like_first(item),
        "proof" => proof::parse(item).is_ok_and(|moves| moves.len() == 1),
        "wind" => twist_keys::is_wind(item),
        "order" => twist_keys::order(item).is_ok(),
        _ => false,
    };
    if items.iter().all(is_item) {
        return Err(format!("`;` starts a comment, so put spaces between the items of {key}"));
    }
    Ok(())
}

pub fn set_once<T>(slot: &mut Option<Given<T>>, key: &str, value: T, line: usize) -> Result<(), String> {
    match slot.replace(Given { value, line }) {
        Some(first) => Err(format!("{key} was already given on line {}", first.line)),
        None => Ok(()),
    }
}

/// Words for the console to show, with one space between them.
pub fn phrase<const MOST: usize>(key: &str, value: &str) -> Result<heapless::String<MOST>, String> {
    let phrase = value.split_whitespace().collect::<Vec<_>>().join(" ");
    if phrase.is_empty() {
        return Err(format!("the {key} is empty"));
    }
    if let Some(stranger) = phrase.chars().find(|&character| !is_in_font(character)) {
        return Err(format!(
            "the {key} has {stranger:?}, and the game's font has only printable ASCII: no accents"
        ));
    }
    phrase.parse().map_err(|_| format!("the {key} has {} characters, and {MOST} is the most", phrase.len()))
}

/// The same for people's own names, which they cannot change for the font's sake: `Zoë` is shown as `Zoe`.
pub fn spelled_plainly<const MOST: usize>(key: &str, value: &str) -> Result<heapless::String<MOST>, String> {
    phrase(key, &deunicode::deunicode(value))
}

pub fn number(key: &str, value: &str, range: RangeInclusive<u8>) -> Result<u8, String> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!(
            "{key} must be a whole number from {} to {}, not {}",
            range.start(),
            range.end(),
            quoted(value)
        )
    })
}

fn yes_or_no(key: &str, value: &str) -> Result<bool, String> {
    match value.to_ascii_lowercase().as_str() {
        "yes" => Ok(true),
        "no" => Ok(false),
        _ => Err(format!("{key} must be yes or no, not {}", quoted(value))),
    }
}

fn shots(value: &str) -> Result<Rule, String> {
    let mut shots = heapless::Vec::new();
    for word in items(value) {
        // No fruit's name is spelled with fruit letters alone.
        let run_of_letters: Option<Vec<_>> = word.chars().map(Fruit::from_letter).collect();
        let fruits = match run_of_letters {
            Some(fruits) => fruits,
            None => vec![parse_kind(word)?],
        };
        shots.extend_from_slice(&fruits).map_err(|_| format!("a riddle has at most {MAX_SHOTS} shots"))?;
    }
    Ok(Rule::Shots(shots))
}
