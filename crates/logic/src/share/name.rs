//! A round's name, at about four and a half bits for each letter of English.

use heapless::String;

use super::coder::Coder;
use super::round::Style;
use crate::bough::MAX_NAME;
use crate::is_in_font;
use crate::job::breathe;

/// The commonest characters, with the chance that one which is in no earlier list is in this.
const LISTS: [(u8, &[u8; 8]); 3] = [(154, b" eaorstn"), (180, b"ilhdcump"), (216, b"bgwfkyv'")];

/// Writes `given`, or reads a name. What the game's font lacks becomes a question mark.
pub async fn code(coder: &mut impl Coder, style: Style, given: &str) -> String<MAX_NAME> {
    let length = coder.number(0, MAX_NAME, given.chars().count());
    let mut given = given.chars().map(|it| if is_in_font(it) { it as u8 } else { b'?' });
    // Inside a word after a small letter, inside one after a capital, and at the start of one.
    let mut capital_chances = [6, 64, 216];
    let mut previous = b' ';
    let mut name = String::new();
    for _ in 0..length {
        let given = given.next().unwrap_or(b' ');
        let listed = if style == Style::Guessed { listed(coder, given.to_ascii_lowercase()) } else { None };
        let place = if previous == b' ' { 2 } else { usize::from(previous.is_ascii_uppercase()) };
        previous = match listed {
            Some(letter @ b'a'..=b'z') if coder.learn(&mut capital_chances[place], given != letter) => {
                letter.to_ascii_uppercase()
            }
            Some(character) => character,
            None => coder.number(b' '.into(), b'~'.into(), given.into()) as u8,
        };
        // It is no longer than the room.
        _ = name.push(previous.into());
        breathe().await;
    }
    name
}

fn listed(coder: &mut impl Coder, given: u8) -> Option<u8> {
    LISTS.iter().find_map(|&(chance, list)| {
        let place = list.iter().position(|&character| character == given);
        coder.ask(chance, place.is_some()).then(|| list[coder.number(0, list.len() - 1, place.unwrap_or(0))])
    })
}
