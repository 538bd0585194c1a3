//! The loops that touch every sample: in plain Rust for the desktop, and the same in assembly for the console.

#[cfg(target_os = "none")]
mod arm;
#[cfg(not(target_os = "none"))]
mod plain;

#[cfg(target_os = "none")]
use arm as inner;
#[cfg(not(target_os = "none"))]
use plain as inner;

pub use inner::add_word_by_word;

use crate::{BLOCK_SAMPLES, Block};

const WINDOW_BITS: u32 = 10;
pub const WINDOW_BYTES: usize = 1 << WINDOW_BITS;

/// What one voice is about to play, out of the slow cartridge.
pub type Window = [Block; WINDOW_BYTES / BLOCK_SAMPLES];

const GAIN_BITS: u32 = 6;
/// At this gain, data is heard as it is.
pub const FULL_GAIN: u32 = 1 << GAIN_BITS;

/// A block before it is rounded. Each word is `low + 65536 * high`, so one multiplication serves two samples.
/// They are paired as 0 and 2, 1 and 3, 4 and 6, 5 and 7, which lets two words interleave into four bytes.
pub type Sums = [u32; BLOCK_SAMPLES / 2];

/// Multiplying by this puts a number in both halves of a word.
const BOTH: u32 = 0x0001_0001;
const EVEN_BYTES: u32 = 0xFF * BOTH;
/// Flipping these makes signed bytes into unsigned ones that are 128 higher, and back.
const SIGN_BITS: u32 = 0x8080_8080;
/// The whole part of a position is at the very top of its word, so an index needs no check.
const INDEX_SHIFT: u32 = 32 - WINDOW_BITS;
/// The highest sum that fits a byte.
const TOP: u32 = 256 * FULL_GAIN - 1;

/// Adds a voice, with each sample 128 too high. `start` and `speed` have eight fractional bits.
pub fn add(sums: &mut [Sums], window: &Window, start: u32, speed: u32, gain: u32) {
    if speed == 1 << 8 && start < 1 << 8 {
        add_word_by_word(sums, window, gain);
    } else {
        inner::add_resampled(sums, window, start << (INDEX_SHIFT - 8), speed << (INDEX_SHIFT - 8), gain);
    }
}

/// Rounds the sums into bytes, and leaves zeros in their place. `gains` is the total of all that were added.
pub fn drain(sums: &mut [Sums], output: &mut [Block], gains: u32) {
    // This leaves every sample 128 too high just once, and half a step more, to round it.
    let lift = (128 * FULL_GAIN + FULL_GAIN / 2).wrapping_sub(128 * gains).wrapping_mul(BOTH);
    inner::drain(sums, output, lift);
}

/// Drains one block, and clips what is too loud.
fn drained(sums: &mut Sums, lift: u32) -> Block {
    let two_bytes = |sum: u32| {
        let pair = sum.wrapping_add(lift);
        let low = i32::from(pair as i16);
        let high = pair.cast_signed().wrapping_sub(low) >> 16;
        let byte = |half: i32| half.clamp(0, TOP.cast_signed()).cast_unsigned() >> GAIN_BITS;
        byte(low) | byte(high) << 16
    };
    let [first, second, third, fourth] = core::mem::take(sums).map(two_bytes);
    [(first | second << 8) ^ SIGN_BITS, (third | fourth << 8) ^ SIGN_BITS]
}
