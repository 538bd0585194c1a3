//! Share codes: a round as a line of text that can be read out and typed. `docs/workshop.md` has the format.

mod cells;
mod coder;
mod maker;
mod name;
mod round;

use core::fmt;
use core::ops::Deref;

use crc::{CRC_15_CAN, Crc};
use heapless::{String, Vec};

use crate::bough::Round;
use crate::editor::blank_round;
use coder::{Reader, Writer};
pub use maker::Maker;
use round::Style;

/// Crockford's base 32, which has no I, L, O or U. Each character is a digit of five bits.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The most characters in a code, without separators. Any round fits, in [`Style::Plain`] if not otherwise.
pub const MAX_CODE: usize = 165;

/// The first digit. Any change to a list or a chance in this module takes a new version.
const VERSION: u8 = 1;
const CHECK_DIGITS: usize = 3;
const GROUP: usize = 5;

/// It catches any error within 15 neighbouring bits. A slip spans at most 5, and a swap at most 13.
static CRC: Crc<u16> = Crc::<u16>::new(&CRC_15_CAN);

/// The digit of each ASCII character, so that reading one is not a search.
const DIGITS: [Option<u8>; 128] = {
    let (mut digits, mut digit) = ([None; 128], 0);
    while digit < ALPHABET.len() {
        digits[ALPHABET[digit] as usize] = Some(digit as u8);
        digit += 1;
    }
    (digits[b'O' as usize], digits[b'I' as usize], digits[b'L' as usize]) = (Some(0), Some(1), Some(1));
    digits
};

/// Capitals and figures with no separators. It is displayed in groups of five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String<MAX_CODE>);

impl Deref for Code {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for start in (0..self.len()).step_by(GROUP) {
            f.write_str(if start == 0 { "" } else { "-" })?;
            f.write_str(&self[start..self.len().min(start + GROUP)])?;
        }
        Ok(())
    }
}

/// Why a code was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Character(char),
    TooShort,
    TooLong,
    /// The checksum is wrong.
    Slip,
    Newer,
    /// The checksum is right, but what it covers is no round that can be played.
    Impossible,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Character(stranger) => return write!(f, "No code has {stranger:?} in it"),
            Self::TooShort => "The code is too short",
            Self::TooLong => "The code is too long",
            Self::Slip => "A letter is wrong or missing",
            Self::Newer => "It needs a later Boughfall",
            Self::Impossible => "That round cannot be played",
        })
    }
}

/// The code of a round that passes [`Round::check`] and, as in every round file, starts with a long row.
pub fn encode(round: &Round) -> Code {
    let body = [Style::Guessed, Style::Plain].into_iter().find_map(|style| {
        let mut writer = Writer::default();
        round::code(&mut writer, style, round);
        writer.finish()
    });
    let mut digits = Vec::<u8, MAX_CODE>::from([VERSION]);
    digits.extend(body.unwrap_or_default());
    digits.extend(check_digits(&digits));
    Code(digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect())
}

/// The round in a code, which always passes [`Round::check`]. Case, spaces and dashes change nothing.
pub fn decode(text: &str) -> Result<Round, CodeError> {
    let mut digits = Vec::<u8, MAX_CODE>::new();
    for character in text.chars().filter(|&character| !is_separator(character)) {
        let digit = DIGITS.get(character.to_ascii_uppercase() as usize).copied().flatten();
        digits.push(digit.ok_or(CodeError::Character(character))?).map_err(|_| CodeError::TooLong)?;
    }
    let Some((covered @ [version, body @ ..], check)) = digits.split_last_chunk() else {
        return Err(CodeError::TooShort);
    };
    if *check != check_digits(covered) || *version < VERSION {
        return Err(CodeError::Slip);
    }
    if *version > VERSION {
        return Err(CodeError::Newer);
    }
    let mut reader = Reader::new(body);
    // A reader ignores the style and the round that it is given.
    round::code(&mut reader, Style::Guessed, &blank_round(""))
        .filter(|round| reader.is_at_end() && round.check().is_ok())
        .ok_or(CodeError::Impossible)
}

/// With the dashes and invisible marks that come with text copied from a message.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '-' | '‐'..='―' | '−' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

/// The highest bits come first, so that a swap of the last digit with the first of these is one short error too.
fn check_digits(digits: &[u8]) -> [u8; CHECK_DIGITS] {
    let checksum = CRC.checksum(digits);
    [10, 5, 0].map(|shift| (checksum >> shift & 31) as u8)
}
