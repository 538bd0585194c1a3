//! The letters that stand for buttons in text.

use alloc::string::String;

use logic::keys::{KeyMap, Keys};

/// In the order of [`Keys`].
const LETTERS: [char; 10] = ['Ⓐ', 'Ⓑ', '⏏', '⏵', '→', '←', '↑', '↓', 'Ⓡ', 'Ⓛ'];
/// Hardly wider than the buttons whose place it takes.
pub const SHORT_SELECT: char = 'Ⓢ';

/// The character that stands for one button.
pub fn letter(button: Keys) -> char {
    LETTERS[button.index()]
}

/// Puts the player's own buttons in the place of the usual ones. If the line does not fit then, its gaps give way.
pub(super) fn remapped(text: &str, key_map: &KeyMap, fits: impl Fn(&str) -> bool) -> String {
    let mut shown = with_buttons_of(text, key_map);
    while !fits(&shown)
        && let Some(gap) = shown.find("   ").or_else(|| shown.find("  "))
    {
        shown.remove(gap);
    }
    shown
}

fn with_buttons_of(text: &str, key_map: &KeyMap) -> String {
    let moved = |usual: char| match LETTERS.iter().position(|&known| known == usual) {
        Some(index) => match letter(key_map.button_for(Keys::from_bits_retain(1 << index))) {
            '⏏' if usual != '⏏' => SHORT_SELECT,
            own => own,
        },
        None => usual,
    };
    let mut shown = String::with_capacity(text.len());
    for usual in text.chars() {
        let pair = match usual {
            '↔' => Some(['←', '→']),
            '↕' => Some(['↑', '↓']),
            _ => None,
        };
        match pair {
            Some(pair) if pair.map(moved) != pair => shown.extend(pair.map(moved)),
            _ => shown.push(if usual.is_ascii() { usual } else { moved(usual) }),
        }
    }
    shown
}
