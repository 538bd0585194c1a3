//! The loops of `plain.rs` as ARM code in fast RAM. The compiler will not keep a block's four sums in registers, nor
//! load and store them in one instruction, and these loops are a tenth of every frame.
//!
//! In each, r0 walks over the sums, r1 counts the blocks, and r4 to r7 hold one of them. A playtest compares what they
//! make with the plain loops' samples.
#![allow(unsafe_code, reason = "link sections and assembly count as unsafe")]

use core::arch::naked_asm;

use super::{BOTH, EVEN_BYTES, GAIN_BITS, INDEX_SHIFT, SIGN_BITS, Sums, TOP, Window, drained};
use crate::Block;

pub fn add_word_by_word(sums: &mut [Sums], data: &[Block], gain: u32) {
    if let blocks @ 1.. = sums.len().min(data.len()) {
        // SAFETY: both have that many blocks.
        unsafe { word_by_word(sums.as_mut_ptr(), blocks, data.as_ptr(), gain) }
    }
}

pub fn add_resampled(sums: &mut [Sums], window: &Window, position: u32, step: u32, gain: u32) {
    if !sums.is_empty() {
        // SAFETY: it has that many blocks, and any position is within the window.
        unsafe { resampled(sums.as_mut_ptr(), sums.len(), window, position, step, gain) }
    }
}

pub fn drain(sums: &mut [Sums], output: &mut [Block], lift: u32) {
    let (mut done, blocks) = (0, sums.len().min(output.len()));
    while done < blocks {
        // SAFETY: both have that many blocks left.
        let left = unsafe {
            until_too_loud(sums[done..].as_mut_ptr(), blocks - done, output[done..].as_mut_ptr(), lift)
        };
        done = blocks - left;
        if left > 0 {
            output[done] = drained(&mut sums[done], lift);
            done += 1;
        }
    }
}

#[unsafe(naked)]
#[unsafe(link_section = ".iwram.mixer")]
#[instruction_set(arm::a32)]
unsafe extern "C" fn word_by_word(sums: *mut Sums, blocks: usize, data: *const Block, gain: u32) {
    naked_asm!(
        ".macro add_word word, even, odd",
        "eor \\word, \\word, r11",
        "and r10, r12, \\word",
        "mla \\even, r10, r3, \\even",
        "and r10, r12, \\word, lsr #8",
        "mla \\odd, r10, r3, \\odd",
        ".endm",
        "push {{r4-r11}}",
        "ldr r11, ={sign_bits}",
        "ldr r12, ={even_bytes}",
        "2:",
        "ldm r2!, {{r8, r9}}",
        "ldm r0, {{r4-r7}}",
        "add_word r8, r4, r5",
        "add_word r9, r6, r7",
        "stm r0!, {{r4-r7}}",
        "subs r1, r1, #1",
        "bne 2b",
        "pop {{r4-r11}}",
        "bx lr",
        ".pool",
        sign_bits = const SIGN_BITS,
        even_bytes = const EVEN_BYTES,
    )
}

#[unsafe(naked)]
#[unsafe(link_section = ".iwram.mixer")]
#[instruction_set(arm::a32)]
unsafe extern "C" fn resampled(
    sums: *mut Sums,
    blocks: usize,
    window: &Window,
    position: u32,
    step: u32,
    gain: u32,
) {
    naked_asm!(
        ".macro next_sample into",
        "ldrb \\into, [r2, r3, lsr #{index_shift}]",
        "add r3, r3, r12",
        ".endm",
        ".macro add_with_next first, sum",
        "next_sample r10",
        "orr r10, \\first, r10, lsl #16",
        "eor r10, r10, r11",
        "mla \\sum, r10, lr, \\sum",
        ".endm",
        ".macro add_four even, odd",
        "next_sample r8",
        "next_sample r9",
        "add_with_next r8, \\even",
        "add_with_next r9, \\odd",
        ".endm",
        ".macro add_block",
        "ldm r0, {{r4-r7}}",
        "add_four r4, r5",
        "add_four r6, r7",
        "stm r0!, {{r4-r7}}",
        ".endm",
        "push {{r4-r11, lr}}",
        "ldr r12, [sp, #36]", // step
        "ldr lr, [sp, #40]", // gain
        "ldr r11, ={sign_bits}",
        // Two blocks in each turn. An odd number of them starts in the middle.
        "add r1, r1, #1",
        "movs r1, r1, lsr #1",
        "bcc 3f",
        "2:",
        "add_block",
        "3:",
        "add_block",
        "subs r1, r1, #1",
        "bne 2b",
        "pop {{r4-r11, lr}}",
        "bx lr",
        ".pool",
        index_shift = const INDEX_SHIFT,
        sign_bits = const SIGN_BITS & EVEN_BYTES,
    )
}

/// Stops before a block that has to be clipped, and gives the number of blocks that are left.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram.mixer")]
#[instruction_set(arm::a32)]
unsafe extern "C" fn until_too_loud(sums: *mut Sums, blocks: usize, output: *mut Block, lift: u32) -> usize {
    naked_asm!(
        ".macro four_bytes even, odd",
        "and \\even, r12, \\even, lsr #{gain_bits}",
        "and \\odd, r12, \\odd, lsr #{gain_bits}",
        "orr \\even, \\even, \\odd, lsl #8",
        "eor \\even, \\even, r11",
        ".endm",
        "push {{r4-r11, lr}}",
        "mov r9, #0",
        "mov r10, #0",
        "ldr r11, ={sign_bits}",
        "ldr r12, ={even_bytes}",
        "ldr lr, ={too_loud}",
        "2:",
        "ldm r0, {{r4-r7}}",
        ".irp sum, r4, r5, r6, r7",
        "add \\sum, \\sum, r3",
        ".endr",
        "orr r8, r4, r5",
        "orr r8, r8, r6",
        "orr r8, r8, r7",
        "tst r8, lr",
        "bne 3f",
        "stm r0!, {{r9, r10}}",
        "stm r0!, {{r9, r10}}",
        "four_bytes r4, r5",
        "four_bytes r6, r7",
        "stm r2!, {{r4, r6}}",
        "subs r1, r1, #1",
        "bne 2b",
        "3:",
        "mov r0, r1",
        "pop {{r4-r11, lr}}",
        "bx lr",
        ".pool",
        gain_bits = const GAIN_BITS,
        sign_bits = const SIGN_BITS,
        even_bytes = const EVEN_BYTES,
        too_loud = const !(TOP * BOTH),
    )
}
