//! The inner loops of painting. A word holds eight pixels, the leftmost in its lowest four bits.
//!
//! They are ARM code in fast RAM, which is about three times as quick as Thumb code in the cartridge.
//! They use plain `while` loops because the compiler will not inline a Thumb iterator into ARM code.

use crate::video::STRIP_WORDS;

/// How a strip of a picture is laid on a strip of a canvas.
pub struct Brush {
    /// The bits by which the picture is out of step with the canvas's words.
    pub shift: u32,
    /// The pixels of each word that may change.
    pub clip: u32,
    /// The picture's colour numbers are multiplied by this: 1 for a picture, and the colour for a letter.
    pub tint: u32,
}

/// Paints the pixels that are not clear. They straddle two strips, either of which may be empty.
#[unsafe(link_section = ".iwram.pixels")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn stamp(canvas: &mut [u32], left: &[u32], right: &[u32], brush: &Brush) {
    let Brush { shift, clip, tint } = *brush;
    let mut y = 0;
    while y < canvas.len() {
        let mut word = if y < left.len() { left[y] >> shift } else { 0 };
        if y < right.len() {
            word |= right[y] << (32 - shift);
        }
        word &= clip;
        if word != 0 {
            let pairs = word | word >> 2;
            let painted = ((pairs | pairs >> 1) & 0x1111_1111) * 15;
            let kept = if painted == !0 { 0 } else { canvas[y] & !painted };
            canvas[y] = kept | (word * tint);
        }
        y += 1;
    }
}

/// Sets the pixels under `clip` to one colour.
#[unsafe(link_section = ".iwram.pixels")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn fill(canvas: &mut [u32], clip: u32, colour: u32) {
    let word = (colour * 0x1111_1111) & clip;
    let mut y = 0;
    while y < canvas.len() {
        canvas[y] = if clip == !0 { word } else { canvas[y] & !clip | word };
        y += 1;
    }
}

/// Moves the pixels under `clip` down by `rows`, or up if that is negative, and leaves clear ones behind.
#[unsafe(link_section = ".iwram.pixels")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn slide(canvas: &mut [u32], clip: u32, rows: isize) {
    // From the leading end, so that no row is overwritten before it is read.
    let (mut y, step) = if rows > 0 { (canvas.len() as isize - 1, -1) } else { (0, 1) };
    while (y as usize) < canvas.len() {
        let from = (y - rows) as usize;
        let word = if from < canvas.len() { canvas[from] } else { 0 };
        canvas[y as usize] = if clip == !0 { word } else { canvas[y as usize] & !clip | word & clip };
        y += step;
    }
}

/// Where one strip gets its pixels from in a sideways slide.
pub struct Source {
    /// From a word to the left one of the two that its new pixels straddle.
    pub offset: isize,
    /// The bits by which they are out of step with it.
    pub shift: u32,
    /// The pixels that have a source. The others become clear.
    pub clip: u32,
}

/// Gives the pixels under `clip`, in the words of `canvas` from `first` to just before `end`, those of `source`.
#[unsafe(link_section = ".iwram.pixels")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn slide_across(canvas: &mut [u32], (first, end): (usize, usize), clip: u32, source: &Source) {
    let Source { offset, shift, clip: sourced } = *source;
    let mut at = first;
    while at < end && at < canvas.len() {
        let left = (at as isize + offset) as usize;
        let right = (at as isize + offset + STRIP_WORDS as isize) as usize;
        let mut word = if left < canvas.len() { canvas[left] >> shift } else { 0 };
        if shift != 0 && right < canvas.len() {
            word |= canvas[right] << (32 - shift);
        }
        word &= sourced & clip;
        canvas[at] = if clip == !0 { word } else { canvas[at] & !clip | word };
        at += 1;
    }
}
