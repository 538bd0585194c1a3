//! Tells what the author of a refused line meant, where its first bad character would mislead.

use std::collections::BTreeSet;

use logic::bough::Prop;

use super::keys::{KEYS, parse_kind};
use super::line::{Line, semicolon_list, without_comment};
use super::rows::parse_cells;
use super::twist_keys::{TWIST_KEYS, TwistKeys};
use crate::error::quoted;
use crate::text::starts_a_word;

const USE_A_SEMICOLON: &str = "a comment starts with `;`";

/// A better cause for a line that was refused for `cause`, or else that one.
pub fn explain(line: &str, cause: String) -> String {
    match (Line::classify(line), foreign_comment_marker(without_comment(line))) {
        // A name may hold any of the markers, so its own fault still stands.
        (setting, Some(_)) if setting.has_key_among(&["name", "author"]) => {
            format!("{cause}; {USE_A_SEMICOLON}")
        }
        (_, Some(marker)) => format!("{USE_A_SEMICOLON}, not with `{marker}`"),
        (Line::Row(_), None) if semicolon_list(line).is_some_and(|items| items.into_iter().all(is_cell)) => {
            format!("{cause}: `;` starts a comment, so put spaces between the cells")
        }
        (Line::Row(row), None) => explain_row(row, cause),
        _ => cause,
    }
}

/// The number of a line that has one of `keys` only in its comment.
pub fn line_hiding(keys: &[&str], text: &str) -> Option<usize> {
    let is_wanted = |part| Line::classify(part).has_key_among(keys);
    text.lines().position(|line| line.split(';').skip(1).any(is_wanted)).map(|index| index + 1)
}

fn explain_row(row: &str, cause: String) -> String {
    let words: Vec<_> = words(row).collect();
    if let Some(key) = key_without_colon(row) {
        format!("{key} needs a `:` before its value")
    } else if let Ok(fruits) = words.iter().map(|word| parse_kind(word)).collect::<Result<Vec<_>, _>>()
        && let Some(fruit) = fruits.first()
    {
        format!("a row takes a letter for each fruit: write {} for {}", fruit.letter(), quoted(words[0]))
    } else if is_prose(row) || is_ruler(row) {
        format!("{} is neither a row nor a `key: value` line; {USE_A_SEMICOLON}", quoted(row))
    } else if row.starts_with('#') && !row.contains('.') {
        format!("{cause}; `#` is a knot, and {USE_A_SEMICOLON}")
    } else {
        cause
    }
}

/// A twist's key is a word that may well start a title, so it counts only before a value that it takes.
fn key_without_colon(row: &str) -> Option<&'static str> {
    let first = words(row).next()?;
    let value = row.split_once(first)?.1.trim_start_matches([' ', '\t', '=']);
    let takes_value = |key: &&str| TwistKeys::default().set(key, value, 0) == Some(Ok(()));
    KEYS.into_iter()
        .chain(TWIST_KEYS.into_iter().filter(takes_value))
        .find(|key| first.eq_ignore_ascii_case(key))
}

/// Such as `=====`, which would pass for a row of props.
fn is_ruler(row: &str) -> bool {
    let is_all = |symbol| Prop::from_symbol(symbol).is_some() && row.chars().all(|other| other == symbol);
    row.len() > 2 && row.chars().next().is_some_and(is_all)
}

/// `#` is also a knot, so it counts only before words.
fn foreign_comment_marker(content: &str) -> Option<&'static str> {
    let is_comment = |after: &str| {
        let is_spaced_text = after.starts_with(char::is_whitespace)
            && words(after).any(|word| word.contains(char::is_lowercase));
        is_spaced_text || after.contains(':') || is_prose(after)
    };
    let first_marker =
        content.match_indices('#').map(|(index, _)| index).find(|&index| starts_a_word(content, index));
    if first_marker.is_some_and(|index| is_comment(&content[index + 1..])) {
        return Some("#");
    }
    ["//", "/*", "<!--"].into_iter().find(|marker| content.contains(marker))
}

/// One wrong letter is a slip in a row, and so are letters that stand alone.
fn is_prose(text: &str) -> bool {
    let strangers = words(text).flat_map(str::chars).filter(|letter| !is_cell(&letter.to_string()));
    strangers.collect::<BTreeSet<_>>().len() > 1
}

/// The runs of two or more letters.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|run| run.chars().count() > 1)
}

fn is_cell(text: &str) -> bool {
    parse_cells(text, true).is_ok_and(|cells| cells.len() == 1)
}
