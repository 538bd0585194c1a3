//! The loops that touch every sample. On the console they are ARM code in fast RAM.
//!
//! They use plain `while` loops and macros because the compiler will not inline Thumb functions into ARM code.
#![cfg_attr(target_os = "none", allow(unsafe_code, reason = "link sections and assembly count as unsafe"))]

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

/// Adds a voice, with each sample 128 too high. `start` and `speed` have eight fractional bits.
pub fn add(sums: &mut [Sums], window: &Window, start: u32, speed: u32, gain: u32) {
    if speed == 1 << 8 && start < 1 << 8 {
        add_word_by_word(sums, window, gain);
    } else {
        let to_the_top = 32 - WINDOW_BITS - 8;
        add_resampled(sums, bytemuck::must_cast_ref(window), start << to_the_top, speed << to_the_top, gain);
    }
}

#[cfg_attr(target_os = "none", unsafe(link_section = ".iwram.mixer"), instruction_set(arm::a32))]
#[inline(never)]
fn add_word_by_word(mut sums: &mut [Sums], mut window: &[Block], gain: u32) {
    while let ([block, later_sums @ ..], [words, later_words @ ..]) = (sums, window) {
        let (first, second) = (words[0] ^ SIGN_BITS, words[1] ^ SIGN_BITS);
        *block = [
            block[0].wrapping_add((first & EVEN_BYTES) * gain),
            block[1].wrapping_add((first >> 8 & EVEN_BYTES) * gain),
            block[2].wrapping_add((second & EVEN_BYTES) * gain),
            block[3].wrapping_add((second >> 8 & EVEN_BYTES) * gain),
        ];
        (sums, window) = (later_sums, later_words);
    }
}

/// The whole part of `position` is at the very top of its word, so an index needs no check.
#[cfg_attr(target_os = "none", unsafe(link_section = ".iwram.mixer"), instruction_set(arm::a32))]
#[inline(never)]
fn add_resampled(
    mut sums: &mut [Sums],
    window: &[u8; WINDOW_BYTES],
    mut position: u32,
    step: u32,
    gain: u32,
) {
    macro_rules! next {
        () => {{
            let sample = window[(position >> (32 - WINDOW_BITS)) as usize] as u32;
            position = position.wrapping_add(step);
            // SAFETY: it does nothing. Without it, the compiler keeps eight multiples of `step` on the stack.
            #[cfg(target_os = "none")]
            unsafe {
                core::arch::asm!("/* {} */", inout(reg) position, options(nomem, nostack, preserves_flags));
            }
            sample
        }};
    }
    macro_rules! add_four {
        ($even:expr, $odd:expr) => {
            let four = [next!(), next!(), next!(), next!()];
            $even = $even.wrapping_add(((four[0] | four[2] << 16) ^ (SIGN_BITS & EVEN_BYTES)) * gain);
            $odd = $odd.wrapping_add(((four[1] | four[3] << 16) ^ (SIGN_BITS & EVEN_BYTES)) * gain);
        };
    }
    while let [block, later @ ..] = sums {
        add_four!(block[0], block[1]);
        add_four!(block[2], block[3]);
        sums = later;
    }
}

/// Rounds the sums into bytes, and leaves zeros in their place. `gains` is the total of all that were added.
#[cfg_attr(target_os = "none", unsafe(link_section = ".iwram.mixer"), instruction_set(arm::a32))]
#[inline(never)]
pub fn drain(mut sums: &mut [Sums], mut output: &mut [Block], gains: u32) {
    const TOP: u32 = 256 * FULL_GAIN - 1;
    // This leaves every sample 128 too high just once, and half a step more, to round it.
    let lift = (128 * FULL_GAIN + FULL_GAIN / 2).wrapping_sub(128 * gains).wrapping_mul(BOTH);
    macro_rules! two_bytes {
        ($sum:expr) => {{
            let mut pair = $sum.wrapping_add(lift);
            $sum = 0;
            if pair & !(TOP * BOTH) != 0 {
                core::hint::cold_path();
                let low = pair as i16 as i32;
                let high = (pair as i32).wrapping_sub(low) >> 16;
                pair = clipped!(low) | clipped!(high) << 16;
            }
            pair >> GAIN_BITS & EVEN_BYTES
        }};
    }
    macro_rules! clipped {
        ($half:expr) => {
            if $half < 0 {
                0
            } else if $half as u32 > TOP {
                TOP
            } else {
                $half as u32
            }
        };
    }
    while let ([block, later_sums @ ..], [words, later_output @ ..]) = (sums, output) {
        words[0] = (two_bytes!(block[0]) | two_bytes!(block[1]) << 8) ^ SIGN_BITS;
        words[1] = (two_bytes!(block[2]) | two_bytes!(block[3]) << 8) ^ SIGN_BITS;
        (sums, output) = (later_sums, later_output);
    }
}
