//! What the loops do.

use super::{EVEN_BYTES, INDEX_SHIFT, SIGN_BITS, Sums, WINDOW_BYTES, Window, drained};
use crate::Block;

pub fn add_word_by_word(sums: &mut [Sums], data: &[Block], gain: u32) {
    for (block, words) in sums.iter_mut().zip(data) {
        add_block(block, *words, gain);
    }
}

pub fn add_resampled(sums: &mut [Sums], window: &Window, mut position: u32, step: u32, gain: u32) {
    let bytes: &[u8; WINDOW_BYTES] = bytemuck::must_cast_ref(window);
    let mut next = |_| {
        let sample = bytes[(position >> INDEX_SHIFT) as usize];
        position = position.wrapping_add(step);
        sample
    };
    for block in sums {
        add_block(block, core::array::from_fn(|_| u32::from_le_bytes(core::array::from_fn(&mut next))), gain);
    }
}

fn add_block(sums: &mut Sums, words: Block, gain: u32) {
    let [first, second] = words.map(|word| word ^ SIGN_BITS);
    for (sum, pair) in sums.iter_mut().zip([first, first >> 8, second, second >> 8]) {
        *sum = sum.wrapping_add((pair & EVEN_BYTES) * gain);
    }
}

pub fn drain(sums: &mut [Sums], output: &mut [Block], lift: u32) {
    for (block, words) in sums.iter_mut().zip(output) {
        *words = drained(block, lift);
    }
}
