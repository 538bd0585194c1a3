//! A canvas's pixels in work RAM, and the record of which have yet to reach the screen.

use alloc::boxed::Box;
use alloc::vec;

use super::{Area, Image, Point};
use crate::pixels::{self, Brush, Source};
use crate::video::{self, Layer, STRIP_WORDS, STRIPS};

/// The rows of one strip, from `top` to just before `bottom`.
#[derive(Clone, Copy)]
struct Rows {
    top: u8,
    bottom: u8,
}

impl Rows {
    const NONE: Self = Self { top: u8::MAX, bottom: 0 };
    const ALL: Self = Self { top: 0, bottom: STRIP_WORDS as u8 };

    fn include(&mut self, other: Self) {
        (self.top, self.bottom) = (self.top.min(other.top), self.bottom.max(other.bottom));
    }

    /// Their range among the words of the whole surface.
    fn words(self, strip: usize) -> core::ops::Range<usize> {
        let start = strip * STRIP_WORDS;
        start + usize::from(self.top.min(self.bottom))..start + usize::from(self.bottom)
    }
}

pub struct Surface {
    words: Box<[u32]>,
    /// What differs from video memory.
    changed: [Rows; STRIPS],
    /// What has been painted since it was last wiped, so that wiping can skip the rest.
    used: [Rows; STRIPS],
}

impl Surface {
    pub fn new() -> Self {
        Self {
            words: vec![0; STRIPS * STRIP_WORDS].into(),
            changed: [Rows::ALL; STRIPS],
            used: [Rows::NONE; STRIPS],
        }
    }

    pub fn wipe(&mut self) {
        for strip in 0..STRIPS {
            let used = core::mem::replace(&mut self.used[strip], Rows::NONE);
            self.words[used.words(strip)].fill(0);
            self.changed[strip].include(used);
        }
    }

    pub fn fill(&mut self, area: Area, colour: u8) {
        self.each_strip(area, |_, words, clip| pixels::fill(words, clip, colour.into()));
    }

    pub fn slide(&mut self, area: Area, down: i32) {
        self.each_strip(area, |_, words, clip| pixels::slide(words, clip, down as isize));
    }

    /// Does one strip's share of moving what is in `area` to the right. Both must be on the screen.
    pub fn slide_across(&mut self, area: Area, right: i32, strip: usize) {
        let rows = Rows { top: area.top as u8, bottom: area.bottom as u8 };
        let (words, edge) = (rows.words(strip), strip as i32 * 8);
        let source = Source {
            offset: (-right >> 3) as isize * STRIP_WORDS as isize,
            shift: (-right & 7) as u32 * 4,
            clip: mask(area.left + right - edge, area.right + right - edge),
        };
        let clip = mask(area.left - edge, area.right - edge);
        pixels::slide_across(&mut self.words, (words.start, words.end), clip, &source);
        self.changed[strip].include(rows);
        self.used[strip].include(rows);
    }

    /// Paints the part of `image` that falls within `clip`.
    pub fn stamp(&mut self, image: &Image, corner: Point, clip: Area, tint: u8) {
        let area = Area::new(corner.x, corner.y, image.ink_width.into(), image.height.into());
        let area = area.within(clip).within(Area::SCREEN);
        let top = (area.top - corner.y) as usize;
        let shift = (-corner.x & 7) as u32 * 4;
        self.each_strip(area, |left, words, clip| {
            let first = (left - corner.x) >> 3;
            let second = if shift == 0 { &[] } else { image.strip(first + 1, top) };
            pixels::stamp(words, image.strip(first, top), second, &Brush { shift, clip, tint: tint.into() });
        });
    }

    /// Calls `paint` with the left edge, the words and the mask of each strip that `area` touches.
    fn each_strip(&mut self, area: Area, mut paint: impl FnMut(i32, &mut [u32], u32)) {
        let area = area.within(Area::SCREEN);
        if area.is_empty() {
            return;
        }
        let rows = Rows { top: area.top as u8, bottom: area.bottom as u8 };
        let (first, last) = (area.left as usize / 8, (area.right - 1) as usize / 8);
        for strip in first..last + 1 {
            let from_left = if strip == first { !0 << (4 * (area.left & 7)) } else { !0 };
            let from_right = if strip == last { !0u32 >> (4 * (-area.right & 7)) } else { !0 };
            paint(strip as i32 * 8, &mut self.words[rows.words(strip)], from_left & from_right);
            self.changed[strip].include(rows);
            self.used[strip].include(rows);
        }
    }

    /// Copies what has changed to video memory for as long as there `is_time`. Says whether that was all.
    pub fn show(&mut self, layer: Layer, is_time: impl Fn() -> bool) -> bool {
        for (strip, changed) in self.changed.iter_mut().enumerate().filter(|(_, rows)| rows.bottom != 0) {
            if !is_time() {
                return false;
            }
            video::load_strip(layer, strip, changed.top.into(), &self.words[changed.words(strip)]);
            *changed = Rows::NONE;
        }
        true
    }
}

/// The pixels of a word from `left` to just before `right`, either of which may lie outside it.
fn mask(left: i32, right: i32) -> u32 {
    let from = |pixel: i32| u32::MAX.unbounded_shl(4 * pixel.max(0) as u32);
    from(left) & !from(right)
}
