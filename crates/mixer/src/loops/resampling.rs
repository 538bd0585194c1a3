//! Plays data at another speed, by taking the nearest byte.

use crate::{BLOCK_SAMPLES, Block};

const WINDOW_BITS: u32 = 10;
pub const WINDOW_BYTES: usize = 1 << WINDOW_BITS;
/// The whole part of a position is at the very top of its word, so an index needs no check.
const INDEX_SHIFT: u32 = 32 - WINDOW_BITS;

/// What one voice is about to play, out of the slow cartridge.
pub type Window = [Block; WINDOW_BYTES / BLOCK_SAMPLES];

/// `start` and `speed` have eight fractional bits.
pub fn resample(output: &mut [Block], window: &Window, start: u32, speed: u32) {
    pick(output, bytemuck::must_cast_ref(window), start << (INDEX_SHIFT - 8), speed << (INDEX_SHIFT - 8));
}

/// On the console it is ARM code in fast RAM, into which the compiler inlines no iterator or closure.
#[cfg_attr(target_os = "none", unsafe(link_section = ".iwram.mixer"), instruction_set(arm::a32))]
#[allow(unsafe_code, reason = "a link section counts as unsafe")]
#[inline(never)]
fn pick(output: &mut [Block], bytes: &[u8; WINDOW_BYTES], mut position: u32, step: u32) {
    macro_rules! next {
        () => {{
            let byte = bytes[(position >> INDEX_SHIFT) as usize] as u32;
            position = position.wrapping_add(step);
            byte
        }};
    }
    let mut at = 0;
    while at < output.len() {
        output[at][0] = next!() | next!() << 8 | next!() << 16 | next!() << 24;
        output[at][1] = next!() | next!() << 8 | next!() << 16 | next!() << 24;
        at += 1;
    }
}
