//! Share codes: a round as a line of text that can be read out and typed. `docs/share-codes.md` has the format.

mod cells;
mod coder;
mod maker;
mod name;
pub mod qr;
mod round;
mod shared;
mod twists;

use core::fmt;
use core::ops::Deref;

use crc::{CRC_15_CAN, Crc};
use heapless::{String, Vec};

use crate::bough::Round;
use crate::editor::blank_round;
use crate::job::{breathe, finish};
use coder::{Reader, Writer};
pub use maker::Maker;
use round::Style;
pub use shared::SharedRound;

/// Crockford's base 32, which has no I, L, O or U. Each character is a digit of five bits.
pub const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The most characters in a code of the first version, without separators. Any round fits, in the plain style if
/// not otherwise.
pub const MAX_CODE: usize = 165;
/// The same for a code of any version.
pub const LONGEST_CODE: usize = 190;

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

/// The first digit. Any change to a question, a range or a chance in this module takes a new version.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    First = 1,
    Second = 2,
}

impl Version {
    fn longest_code(self) -> usize {
        if self == Self::First { MAX_CODE } else { LONGEST_CODE }
    }
}

/// Capitals and figures with no separators. It is displayed in groups of five.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String<LONGEST_CODE>);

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
    /// The first that is neither a digit nor a separator.
    Character(char),
    /// It has no room for a version and a checksum.
    TooShort,
    /// It has more characters than any code of a version that is read.
    TooLong,
    /// The checksum is wrong.
    Slip,
    /// Its version is later than those that are read.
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

/// The first version's code of a round that passes [`Round::check`] and, as in every round file, starts with a long row.
pub fn encode(round: &Round) -> Code {
    finish(seal(Version::First, async |writer, style| _ = round::code(writer, style, &[], round).await))
}

/// The second version's code of a level that passes [its check](crate::bough::RoundLevel::check) and
/// [fits one screen](crate::bough::twist::Twists::fit_one_screen).
pub fn encode_shared(shared: &SharedRound) -> Code {
    finish(encode_in_steps(shared))
}

/// [`encode_shared`] for a [`Job`](crate::job::Job).
pub async fn encode_in_steps(shared: &SharedRound) -> Code {
    seal(Version::Second, async |writer, style| _ = shared::code(writer, style, shared).await).await
}

/// The round in a code of the first version, which always passes [`Round::check`]. Case, spaces and dashes change
/// nothing.
pub fn decode(text: &str) -> Result<Round, CodeError> {
    finish(read_first(&unseal(text, Version::First)?[1..]))
}

/// The same for a code of either version. Its level always passes [its check](crate::bough::RoundLevel::check).
pub fn decode_shared(text: &str) -> Result<SharedRound, CodeError> {
    finish(decode_in_steps(text))
}

/// [`decode_shared`] for a [`Job`](crate::job::Job).
pub async fn decode_in_steps(text: &str) -> Result<SharedRound, CodeError> {
    let digits = unseal(text, Version::Second)?;
    breathe().await;
    if digits[0] == Version::First as u8 {
        read_first(&digits[1..]).await.map(Into::into)
    } else {
        read_second(&digits[1..]).await
    }
}

// A reader ignores the style and the round that it is given.
async fn read_first(body: &[u8]) -> Result<Round, CodeError> {
    let mut reader = Reader::new(body);
    round::code(&mut reader, Style::Guessed, &[], &blank_round(""))
        .await
        .filter(|round| reader.is_at_end() && round.check().is_ok())
        .ok_or(CodeError::Impossible)
}

async fn read_second(body: &[u8]) -> Result<SharedRound, CodeError> {
    let mut reader = Reader::new(body);
    let shared = shared::code(&mut reader, Style::Guessed, &blank_round("").into()).await;
    breathe().await;
    shared.filter(|shared| reader.is_at_end() && shared.level.check().is_ok()).ok_or(CodeError::Impossible)
}

/// Puts the version before a body in the first style that fits, and the checksum after it.
async fn seal(version: Version, write: impl AsyncFn(&mut Writer, Style)) -> Code {
    let mut digits = Vec::<u8, LONGEST_CODE>::from([version as u8]);
    for style in [Style::Guessed, Style::Plain] {
        let mut writer = Writer::default();
        write(&mut writer, style).await;
        if let Some(body) =
            writer.finish().filter(|body| 1 + body.len() + CHECK_DIGITS <= version.longest_code())
        {
            digits.extend(body);
            break;
        }
    }
    breathe().await;
    digits.extend(check_digits(&digits));
    Code(digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect())
}

/// The digits that a good checksum covers: a version up to the `latest`, and a body.
fn unseal(text: &str, latest: Version) -> Result<Vec<u8, LONGEST_CODE>, CodeError> {
    let mut digits = Vec::<u8, LONGEST_CODE>::new();
    for character in text.chars().filter(|&character| !is_separator(character)) {
        let digit = DIGITS.get(character.to_ascii_uppercase() as usize).copied().flatten();
        let digit = digit.ok_or(CodeError::Character(character))?;
        if digits.len() == latest.longest_code() {
            return Err(CodeError::TooLong);
        }
        digits.extend([digit]);
    }
    let Some((covered @ &[version, ..], check)) = digits.split_last_chunk() else {
        return Err(CodeError::TooShort);
    };
    if *check != check_digits(covered) || version < Version::First as u8 {
        return Err(CodeError::Slip);
    }
    if version > latest as u8 {
        return Err(CodeError::Newer);
    }
    digits.truncate(digits.len() - CHECK_DIGITS);
    Ok(digits)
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
