//! The `key: value` lines that make a board a vintage.

use heapless::String as Phrase;
use logic::Fruit;
use logic::press::Vintage;

use super::moves::{Move, parse_move};
use crate::error::quoted;
use crate::round::keys::{Given, parse_kind, phrase, set_once};
use crate::round::line::{items, semicolon_list};

pub const KEYS: [&str; 7] = ["name", "note", "fruit", "bronze", "silver", "gold", "proof"];

#[derive(Default)]
pub struct Keys {
    pub name: Option<Given<Phrase<{ Vintage::MAX_NAME }>>>,
    pub note: Option<Given<Phrase<{ Vintage::MAX_NOTE }>>>,
    /// For each digit, from 0.
    pub fruit: Option<Given<Vec<Fruit>>>,
    pub bronze: Option<Given<u32>>,
    pub silver: Option<Given<u32>>,
    pub gold: Option<Given<u32>>,
    pub proof: Option<Given<Vec<Move>>>,
}

impl Keys {
    /// `text` is the whole line, with its comment.
    pub fn set(&mut self, key: &str, value: &str, text: &str, line: usize) -> Result<(), String> {
        match key.to_ascii_lowercase().as_str() {
            "name" => set_once(&mut self.name, "name", phrase("name", value)?, line),
            "note" if value.is_empty() => Ok(()),
            "note" => set_once(&mut self.note, "note", phrase("note", value)?, line),
            "fruit" => {
                check_separators("fruit", text, |item| parse_kind(item).is_ok())?;
                set_once(&mut self.fruit, "fruit", fruit(value)?, line)
            }
            "bronze" => set_once(&mut self.bronze, "bronze", score("bronze", value)?, line),
            "silver" => set_once(&mut self.silver, "silver", score("silver", value)?, line),
            "gold" => set_once(&mut self.gold, "gold", score("gold", value)?, line),
            "proof" => {
                check_separators("proof", text, |item| parse_move(item, line).is_ok())?;
                set_once(&mut self.proof, "proof", proof(value, line)?, line)
            }
            _ => Err(super::foreign_comment(text)
                .unwrap_or_else(|| format!("unknown key {}: the keys are {}", quoted(key), KEYS.join(", ")))),
        }
    }
}

/// Refuses `proof: 0,0;1,0`, which would otherwise lose all but its first item in silence.
fn check_separators(key: &str, line: &str, is_item: impl Fn(&str) -> bool) -> Result<(), String> {
    match line.split_once(':').and_then(|(_, value)| semicolon_list(value)) {
        Some(items) if items.iter().all(|item| is_item(item)) => {
            Err(format!("`;` starts a comment, so put spaces between the items of {key}"))
        }
        _ => Ok(()),
    }
}

fn fruit(list: &str) -> Result<Vec<Fruit>, String> {
    let mut kinds = Vec::new();
    for word in items(list) {
        let kind = parse_kind(word)?;
        if kinds.contains(&kind) {
            return Err(format!("{} is named twice, and each digit is a kind of its own", quoted(word)));
        }
        kinds.push(kind);
    }
    if kinds.is_empty() { Err("name a fruit for each digit, from 0".into()) } else { Ok(kinds) }
}

fn score(key: &str, value: &str) -> Result<u32, String> {
    value
        .parse()
        .map_err(|_| format!("{key} must be a score in digits alone, such as 1200, not {}", quoted(value)))
}

/// Spaces part the moves, but not those beside a comma.
fn proof(list: &str, line: usize) -> Result<Vec<Move>, String> {
    let closed_up = list.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    closed_up.split_whitespace().map(|word| parse_move(word, line)).collect()
}
