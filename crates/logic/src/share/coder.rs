//! A range coder: answers to yes-or-no questions become base-32 digits, and a likely answer takes few.
//!
//! The digits are one long fraction. Each answer keeps its share of the range in which that fraction lies.

use heapless::Vec;

use super::{CHECK_DIGITS, LONGEST_CODE};

/// Chances of a yes are in 256ths, from 1 to 255.
pub const EVEN: u8 = 128;

const DIGIT_BITS: u32 = 5;
/// The digits of the fraction that are worked on at one time.
const WINDOW: usize = 5;
const WHOLE: u32 = 1 << (DIGIT_BITS * WINDOW as u32);
/// The worth of the window's first digit. When the range is less, the window moves on.
const FIRST: u32 = WHOLE >> DIGIT_BITS;
const MAX_BODY: usize = LONGEST_CODE - 1 - CHECK_DIGITS;

/// Writing and reading ask the same questions through this, so the two cannot drift apart.
///
/// A writer records the answer that it is given, and returns it. A reader ignores it, and returns what it reads.
pub trait Coder {
    fn ask(&mut self, chance: u8, answer: bool) -> bool;

    /// Asks, and moves the chance an eighth of the way to the answer.
    fn learn(&mut self, chance: &mut u8, answer: bool) -> bool {
        let answer = self.ask(*chance, answer);
        *chance = if answer { *chance + ((255 - *chance) >> 3) } else { *chance - (*chance >> 3) };
        answer
    }

    /// A number from `low` to `high`, found by halving.
    fn number(&mut self, mut low: usize, mut high: usize, number: usize) -> usize {
        while low < high {
            let middle = (low + high).div_ceil(2);
            if self.ask(EVEN, number >= middle) { low = middle } else { high = middle - 1 }
        }
        low
    }
}

fn share(range: u32, chance: u8) -> u32 {
    (range >> 8) * u32::from(chance)
}

pub struct Writer {
    digits: Vec<u8, MAX_BODY>,
    has_overflowed: bool,
    low: u32,
    range: u32,
}

impl Default for Writer {
    fn default() -> Self {
        Self { digits: Vec::new(), has_overflowed: false, low: 0, range: WHOLE }
    }
}

impl Writer {
    /// The digits, if they fit in a code.
    pub fn finish(mut self) -> Option<Vec<u8, MAX_BODY>> {
        // The range is wide enough to hold a fraction that ends after one more digit.
        self.low = self.low.next_multiple_of(FIRST);
        self.move_window();
        (!self.has_overflowed).then_some(self.digits)
    }

    fn move_window(&mut self) {
        if self.low >= WHOLE {
            self.carry();
        }
        self.has_overflowed |= self.digits.push((self.low / FIRST) as u8 & 31).is_err();
        self.low = (self.low % FIRST) << DIGIT_BITS;
        self.range <<= DIGIT_BITS;
    }

    fn carry(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            *digit = (*digit + 1) & 31;
            if *digit != 0 {
                break;
            }
        }
    }
}

impl Coder for Writer {
    fn ask(&mut self, chance: u8, answer: bool) -> bool {
        let yes = share(self.range, chance);
        (self.low, self.range) = if answer { (self.low, yes) } else { (self.low + yes, self.range - yes) };
        while self.range < FIRST {
            self.move_window();
        }
        answer
    }
}

pub struct Reader<'a> {
    digits: &'a [u8],
    taken: usize,
    /// How far into the range the fraction lies.
    offset: u32,
    range: u32,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        let mut reader = Self { digits, taken: 0, offset: 0, range: 1 };
        (0..WINDOW).for_each(|_| reader.move_window());
        reader
    }

    /// Whether a writer of the answers so far would have made just this many digits.
    pub fn is_at_end(&self) -> bool {
        self.taken - WINDOW + 1 == self.digits.len()
    }

    fn move_window(&mut self) {
        self.offset = self.offset << DIGIT_BITS | u32::from(*self.digits.get(self.taken).unwrap_or(&0));
        self.range <<= DIGIT_BITS;
        self.taken += 1;
    }
}

impl Coder for Reader<'_> {
    fn ask(&mut self, chance: u8, _: bool) -> bool {
        let yes = share(self.range, chance);
        let answer = self.offset < yes;
        (self.offset, self.range) =
            if answer { (self.offset, yes) } else { (self.offset - yes, self.range - yes) };
        while self.range < FIRST {
            self.move_window();
        }
        answer
    }
}
