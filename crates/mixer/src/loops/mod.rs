//! The loops that touch every sample. The busiest is plain Rust for the desktop, and assembly for the console.

#[cfg(target_os = "none")]
mod arm;
mod resampling;

pub use resampling::{WINDOW_BYTES, Window, resample};

use crate::Block;

const GAIN_BITS: u32 = 6;
/// At this gain, data is heard as it is.
pub const FULL_GAIN: u32 = 1 << GAIN_BITS;
/// Both sections, and a stroke.
pub const MOST_PARTS: usize = 2 * crate::VOICES + 1;

/// Multiplying by this puts a number in both halves of a word.
const BOTH: u32 = 0x0001_0001;
const EVEN_BYTES: u32 = 0xFF * BOTH;
/// Flipping these makes signed bytes into unsigned ones that are 128 higher, and back.
const SIGN_BITS: u32 = 0x8080_8080;
/// The highest sum that fits a byte.
const TOP: u32 = 256 * FULL_GAIN - 1;

/// What one voice adds to a frame.
pub struct Part<'a> {
    pub blocks: &'a [Block],
    pub gain: u32,
}

/// Each part must be as long as the output.
pub fn mix(parts: &[Part], output: &mut [Block]) {
    // Each part's samples are added 128 too high. This leaves the sum so just once, and half a step more, to round it.
    let gains: u32 = parts.iter().map(|part| part.gain).sum();
    let lift = (128 * FULL_GAIN + FULL_GAIN / 2).wrapping_sub(128 * gains).wrapping_mul(BOTH);
    let mut done = 0;
    while done < output.len() {
        #[cfg(target_os = "none")]
        {
            done = arm::mix_until_too_loud(parts, lift, output, done);
        }
        if let Some(block) = output.get_mut(done) {
            *block = mixed(parts, lift, done);
            done += 1;
        }
    }
}

/// One block, with what is too loud clipped.
///
/// Each sum is `low + 65536 * high`, so one multiplication serves two samples. They are paired as 0 and 2, 1 and 3, 4
/// and 6, 5 and 7, which lets two sums interleave into four bytes.
fn mixed(parts: &[Part], lift: u32, index: usize) -> Block {
    let mut sums = [lift; 4];
    for Part { blocks, gain } in parts {
        let [first, second] = blocks[index].map(|word| word ^ SIGN_BITS);
        for (sum, pair) in sums.iter_mut().zip([first, first >> 8, second, second >> 8]) {
            *sum = sum.wrapping_add((pair & EVEN_BYTES) * gain);
        }
    }
    let two_bytes = |pair: u32| {
        let low = i32::from(pair as i16);
        let high = pair.cast_signed().wrapping_sub(low) >> 16;
        let byte = |half: i32| half.clamp(0, TOP.cast_signed()).cast_unsigned() >> GAIN_BITS;
        byte(low) | byte(high) << 16
    };
    let [first, second, third, fourth] = sums.map(two_bytes);
    [(first | second << 8) ^ SIGN_BITS, (third | fourth << 8) ^ SIGN_BITS]
}
