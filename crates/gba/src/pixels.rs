//! The inner loops of painting. A word holds eight pixels, the leftmost in its lowest four bits.
//!
//! They are ARM code in fast RAM, which is about three times as quick as Thumb code in the cartridge.
//! They use plain `while` loops because the compiler will not inline a Thumb iterator into ARM code.

use crate::video::STRIP_WORDS;

/// The part of a canvas that a stroke may change: some rows of some strips.
pub struct Patch {
    /// The index of the first strip's first word.
    pub start: usize,
    pub strips: usize,
    pub rows: usize,
    /// The pixels of each word that may change, in the first strip and in the last.
    pub first_clip: u32,
    pub last_clip: u32,
}

/// How a picture is laid on a [`Patch`].
pub struct Brush<'a> {
    pub words: &'a [u32],
    pub strip_words: usize,
    /// The index of the left one of the two words that the patch's first straddles. It wraps if that is left of the
    /// picture.
    pub start: usize,
    /// The bits by which the picture is out of step with the canvas's words.
    pub shift: u32,
    /// The picture's colour numbers are multiplied by this: 1 for a picture, and the colour for a letter.
    pub tint: u32,
}

/// Paints the pixels that are not clear.
#[unsafe(link_section = ".iwram.pixels")]
#[instruction_set(arm::a32)]
#[inline(never)]
pub fn stamp(canvas: &mut [u32], patch: &Patch, brush: &Brush) {
    let Brush { words, strip_words, shift, tint, .. } = *brush;
    let (mut strip, mut clip) = (0, patch.first_clip);
    while strip < patch.strips {
        if strip + 1 == patch.strips {
            clip &= patch.last_clip;
        }
        let mut at = patch.start + strip * STRIP_WORDS;
        let mut left = brush.start.wrapping_add(strip * strip_words);
        let end = at + patch.rows;
        while at < end {
            let mut word = if left < words.len() { words[left] >> shift } else { 0 };
            let right = left.wrapping_add(strip_words);
            if shift != 0 && right < words.len() {
                word |= words[right] << (32 - shift);
            }
            word &= clip;
            if word != 0 && at < canvas.len() {
                let pairs = word | word >> 2;
                let painted = ((pairs | pairs >> 1) & 0x1111_1111) * 15;
                let kept = if painted == !0 { 0 } else { canvas[at] & !painted };
                canvas[at] = kept | (word * tint);
            }
            (at, left) = (at + 1, left.wrapping_add(1));
        }
        (strip, clip) = (strip + 1, !0);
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
