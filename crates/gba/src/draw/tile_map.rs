//! Which tiles of sprite memory are in use. A sprite has a power of two of them, up to 64, and starts at a multiple of
//! that number. So the gap that one leaves fits any other that is no larger.

use agb::external::portable_atomic::AtomicU32;
use agb::external::portable_atomic::Ordering::Relaxed;

use crate::objects::TILES;

/// A bit for each tile. The playtests read it.
static IN_USE: [AtomicU32; TILES / 32] = [const { AtomicU32::new(0) }; _];

/// Takes the first gap for so many tiles, and gives its first.
pub fn claim(tiles: usize) -> Option<usize> {
    let (mask, mut first) = (mask(tiles), 0);
    while first < TILES {
        // The two ends are in one word, unless it takes two whole ones.
        let used = word_of(first).load(Relaxed) | word_of(first + tiles - 1).load(Relaxed);
        if used >> (first % 32) & mask == 0 {
            flip(first, tiles);
            return Some(first);
        }
        first += if used == u32::MAX { tiles.max(32) } else { tiles };
    }
    None
}

/// Gives back what [`claim`] gave.
pub fn release(first: usize, tiles: usize) {
    flip(first, tiles);
}

pub fn release_all() {
    IN_USE.iter().for_each(|word| word.store(0, Relaxed));
}

fn flip(first: usize, tiles: usize) {
    for word in &IN_USE[first / 32..(first + tiles).div_ceil(32)] {
        word.store(word.load(Relaxed) ^ mask(tiles) << (first % 32), Relaxed);
    }
}

fn word_of(tile: usize) -> &'static AtomicU32 {
    &IN_USE[tile % TILES / 32]
}

fn mask(tiles: usize) -> u32 {
    u32::MAX >> (32 - tiles.min(32))
}
