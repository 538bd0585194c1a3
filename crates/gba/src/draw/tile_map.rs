//! Which tiles of sprite memory are in use. A sprite has a power of two of them, up to 64, and starts at a multiple of
//! that number. So the gap that one leaves fits any other that is no larger.

use agb::external::portable_atomic::AtomicU32;
use agb::external::portable_atomic::Ordering::Relaxed;

use crate::objects::TILES;

/// A bit for each tile. The playtests read it.
static IN_USE: [AtomicU32; TILES / 32] = [const { AtomicU32::new(0) }; _];

/// Takes the first gap for so many tiles, and gives its first.
pub fn claim(tiles: usize) -> Option<usize> {
    // Of the bits of a word, the first and the last of each place for so many tiles.
    let firsts: u32 = match tiles {
        1 => u32::MAX,
        2 => 0x5555_5555,
        4 => 0x1111_1111,
        8 => 0x0101_0101,
        16 => 0x0001_0001,
        _ => 1,
    };
    let lasts = firsts << (tiles.min(32) - 1);
    let mut start = 0;
    while start < TILES {
        // The two ends are in one word, unless it takes two whole ones.
        let used = word_of(start).load(Relaxed) | word_of(start + tiles - 1).load(Relaxed);
        // Taking one away borrows through a place that is all zeros. The lowest that shows so is truly free.
        let gaps = used.wrapping_sub(firsts) & !used & lasts;
        if gaps != 0 {
            let first = start + (gaps.trailing_zeros() as usize & !(tiles - 1));
            flip(first, tiles);
            return Some(first);
        }
        start += tiles.max(32);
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
