//! [`mixed`](super::mixed) over a run of blocks, as ARM code in fast RAM. The compiler will not keep a block's four sums
//! in registers, nor load several words in one instruction, and this is a twentieth of every frame.
//!
//! A playtest compares what it makes with the desktop's samples.
#![allow(unsafe_code, reason = "link sections and assembly count as unsafe")]

use core::arch::naked_asm;

use super::{EVEN_BYTES, GAIN_BITS, MOST_PARTS, Part, SIGN_BITS, TOP};
use crate::Block;

/// Mixes the blocks from `first` on. It stops before one that has to be clipped, and says how far it has come.
pub fn mix_until_too_loud(parts: &[Part], lift: u32, output: &mut [Block], first: usize) -> usize {
    let mut list = heapless::Vec::<Entry, MOST_PARTS>::new();
    list.extend(
        parts.iter().map(|part| Entry { blocks: part.blocks[first..output.len()].as_ptr(), gain: part.gain }),
    );
    let rest = &mut output[first..];
    if rest.is_empty() {
        return first;
    }
    let (start, bytes) = (rest.as_mut_ptr(), size_of_val(rest));
    // SAFETY: the list is no longer than the loop is unrolled, and every entry has as many bytes as the output.
    first + unsafe { kernel(list.as_ptr(), list.len(), start, bytes, lift) } / size_of::<Block>()
}

#[repr(C)]
struct Entry {
    blocks: *const Block,
    gain: u32,
}

/// Gives the number of bytes that it has written.
///
/// | Register | Holds |
/// | --- | --- |
/// | r0 | The bytes that are done |
/// | r1, r10 | A part's two words; at first r1 is where its blocks are |
/// | r2, r3 | The next block of the output, and the bytes that it is to have |
/// | r4 to r7 | The four sums |
/// | r8, r9 | The next entry of the list, and this part's gain |
/// | r11, r12, lr | The two masks, and two samples |
#[unsafe(naked)]
#[unsafe(link_section = ".iwram.mixer")]
#[instruction_set(arm::a32)]
unsafe extern "C" fn kernel(
    list: *const Entry,
    parts: usize,
    output: *mut Block,
    bytes: usize,
    lift: u32,
) -> usize {
    naked_asm!(
        ".macro add_word word, even, odd",
        "eor \\word, \\word, r11",
        "and lr, r12, \\word",
        "mla \\even, lr, r9, \\even",
        "and lr, r12, \\word, lsr #8",
        "mla \\odd, lr, r9, \\odd",
        ".endm",
        ".macro four_bytes even, odd",
        "and \\even, r12, \\even, lsr #{gain_bits}",
        "and \\odd, r12, \\odd, lsr #{gain_bits}",
        "orr \\even, \\even, \\odd, lsl #8",
        "eor \\even, \\even, r11",
        ".endm",
        "push {{r4-r11, lr}}",
        "ldr r4, [sp, #36]",
        ".irp sum, r5, r6, r7",
        "mov \\sum, r4",
        ".endr",
        "mov r8, r0",
        // The code for a part has 13 instructions. Each block jumps in so far that there is one for each part.
        "ldr r9, =4f",
        "mov r0, #13 * 4",
        "mul r10, r1, r0",
        "sub r9, r9, r10",
        "push {{r4-r9}}",
        "mov r0, #0",
        "ldr r11, ={sign_bits}",
        "ldr r12, ={even_bytes}",
        "ldm sp, {{r4-r8, pc}}",
        ".rept {most_parts}",
        "ldm r8!, {{r1, r9}}",
        "add r1, r1, r0",
        "ldm r1, {{r1, r10}}",
        "add_word r1, r4, r5",
        "add_word r10, r6, r7",
        ".endr",
        "4:",
        "orr lr, r4, r5",
        "orr lr, lr, r6",
        "orr lr, lr, r7",
        "tst lr, #{too_loud}",
        "tsteq lr, #{too_loud} << 16",
        "bne 5f",
        "four_bytes r4, r5",
        "four_bytes r6, r7",
        "stm r2!, {{r4, r6}}",
        "add r0, r0, #8",
        "cmp r0, r3",
        "ldmne sp, {{r4-r8, pc}}",
        "5:",
        "add sp, sp, #24",
        "pop {{r4-r11, lr}}",
        "bx lr",
        ".pool",
        gain_bits = const GAIN_BITS,
        sign_bits = const SIGN_BITS,
        even_bytes = const EVEN_BYTES,
        most_parts = const MOST_PARTS,
        too_loud = const 0xFFFF - TOP,
    )
}
