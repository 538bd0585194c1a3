//! Some pages, as a bit for each.

use core::ops::Range;

use crate::page::{PAGE_BYTES, Place};
use crate::{ChipKind, SECTOR_BYTES};

pub const SECTOR_PAGES: usize = SECTOR_BYTES / PAGE_BYTES;
/// The store leaves the second half of 128 KB flash alone: the first lasts long enough, and opens sooner.
pub const MOST_PAGES: usize = ChipKind::Flash64.bytes() / PAGE_BYTES;

const WORD_BITS: usize = u32::BITS as usize;
const SECTOR_WORDS: usize = SECTOR_PAGES / WORD_BITS;
const WORDS: usize = MOST_PAGES / WORD_BITS;

#[derive(Clone, Default)]
pub struct PageSet {
    words: [u32; WORDS],
    len: usize,
}

impl PageSet {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, place: Place) -> bool {
        let (word, bit) = locate(place);
        self.words[word] & bit != 0
    }

    pub fn set(&mut self, place: Place, is_in: bool) {
        if self.contains(place) != is_in {
            let (word, bit) = locate(place);
            self.words[word] ^= bit;
            self.len = if is_in { self.len + 1 } else { self.len - 1 };
        }
    }

    pub fn set_sector(&mut self, sector: usize, is_in: bool) {
        self.len = self.len - self.count_in(sector) + if is_in { SECTOR_PAGES } else { 0 };
        self.words[words_of(sector)].fill(if is_in { u32::MAX } else { 0 });
    }

    pub fn count_in(&self, sector: usize) -> usize {
        self.words[words_of(sector)].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first at or after `start`, going round from the last page to the first.
    pub fn first_from(&self, start: Place) -> Option<Place> {
        let (first_word, bit) = locate(start);
        (0..=WORDS).find_map(|offset| {
            let index = (first_word + offset) % WORDS;
            let word = self.words[index] & if offset == 0 { !(bit - 1) } else { u32::MAX };
            (word != 0).then(|| (index * WORD_BITS) as Place + word.trailing_zeros() as Place)
        })
    }
}

fn locate(place: Place) -> (usize, u32) {
    (usize::from(place) / WORD_BITS, 1 << (usize::from(place) % WORD_BITS))
}

fn words_of(sector: usize) -> Range<usize> {
    sector * SECTOR_WORDS..(sector + 1) * SECTOR_WORDS
}
