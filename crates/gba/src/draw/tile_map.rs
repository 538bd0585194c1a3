//! Which tiles of sprite memory are in use. A sprite has a power of two of them, up to 64, and starts at a multiple of
//! that number. So the gap that one leaves fits any other that is no larger.

use agb::external::portable_atomic::AtomicU32;
use agb::external::portable_atomic::Ordering::Relaxed;

use crate::objects::TILES;

/// A bit for each tile. The playtests read it.
static IN_USE: [AtomicU32; TILES / 32] = [const { AtomicU32::new(0) }; _];

/// Takes the first gap for so many tiles, and gives its first.
pub fn claim(tiles: usize) -> Option<usize> {
    let (words, mask) = (tiles.div_ceil(32), mask(tiles));
    let first = IN_USE.chunks_exact(words).enumerate().find_map(|(group, bits)| {
        let used = bits.iter().fold(0, |used, word| used | word.load(Relaxed));
        let mut places = (used != u32::MAX).then(|| (0..32).step_by(tiles))?;
        Some(group * words * 32 + places.find(|place| used >> place & mask == 0)?)
    })?;
    flip(first, tiles);
    Some(first)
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

fn mask(tiles: usize) -> u32 {
    u32::MAX >> (32 - tiles.min(32))
}
