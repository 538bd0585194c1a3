//! Who has made a shared round, and the shots to beat.

use serde::{Deserialize, Serialize};

use super::coder::Coder;
use crate::save::Initials;

/// The letters come first in the alphabet of initials.
const LETTERS: usize = 26;

/// The default says nothing, as a code of the first version does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maker {
    /// Nothing in a code of the first version.
    pub initials: Option<Initials>,
    /// The fewest in which they have won the round. At least 1.
    pub shots: Option<u16>,
}

impl Maker {
    /// The initials without spaces around them, unless that leaves nothing.
    pub fn name(&self) -> Option<&str> {
        Some(self.initials.as_ref()?.as_str().trim()).filter(|name| !name.is_empty())
    }

    pub(crate) fn is_possible(&self) -> bool {
        self.initials.is_none_or(|initials| initials.is_possible()) && self.shots != Some(0)
    }
}

/// Writes `given`, or reads a maker.
pub(super) fn code(coder: &mut impl Coder, given: Maker) -> Maker {
    let initials = coder.ask(224, given.initials.is_some());
    let initials =
        initials.then(|| Initials(given.initials.unwrap_or_default().0.map(|it| initial(coder, it))));
    let shots = coder.ask(224, given.shots.is_some()).then(|| shots(coder, given.shots.unwrap_or(1).into()));
    Maker { initials, shots }
}

fn initial(coder: &mut impl Coder, given: u8) -> u8 {
    let place = Initials::ALPHABET.iter().position(|&letter| letter == given).unwrap_or(0);
    let (low, high) = if coder.ask(224, place < LETTERS) {
        (0, LETTERS - 1)
    } else {
        (LETTERS, Initials::ALPHABET.len() - 1)
    };
    Initials::ALPHABET[coder.number(low, high, place)]
}

fn shots(coder: &mut impl Coder, given: usize) -> u16 {
    let (low, high) = if coder.ask(208, given <= 32) {
        (1, 32)
    } else if coder.ask(224, given <= 160) {
        (33, 160)
    } else {
        (161, u16::MAX.into())
    };
    coder.number(low, high, given) as u16
}
