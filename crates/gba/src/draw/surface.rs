//! A canvas's pixels in work RAM, and the record of which have yet to reach the screen.

use alloc::boxed::Box;
use alloc::vec;

use super::{Area, Image, Point};
use crate::pixels::{self, Brush, Patch, Source};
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
        // Most strokes are within what is there already, and work RAM is slow to write.
        if other.top < self.top {
            self.top = other.top;
        }
        if other.bottom > self.bottom {
            self.bottom = other.bottom;
        }
    }

    /// Their range among the words of the whole surface.
    fn words(self, strip: usize) -> core::ops::Range<usize> {
        let start = strip * STRIP_WORDS;
        start + usize::from(self.top.min(self.bottom))..start + usize::from(self.bottom)
    }
}

#[derive(Clone, Copy)]
struct Strip {
    /// What differs from video memory.
    changed: Rows,
    /// What has been painted since it was last wiped, so that wiping can skip the rest.
    used: Rows,
}

impl Strip {
    fn paint(&mut self, rows: Rows) {
        self.changed.include(rows);
        self.used.include(rows);
    }
}

pub struct Surface {
    words: Box<[u32]>,
    strips: [Strip; STRIPS],
}

impl Surface {
    pub fn new() -> Self {
        Self {
            words: vec![0; STRIPS * STRIP_WORDS].into(),
            strips: [Strip { changed: Rows::ALL, used: Rows::NONE }; STRIPS],
        }
    }

    /// Clears the strips that `area` touches, from top to bottom.
    pub fn wipe(&mut self, area: Area) {
        for index in area.left as usize / 8..(area.right as usize).div_ceil(8) {
            let used = core::mem::replace(&mut self.strips[index].used, Rows::NONE);
            self.words[used.words(index)].fill(0);
            self.strips[index].changed.include(used);
        }
    }

    pub fn fill(&mut self, area: Area, colour: u8) {
        self.each_strip(area, |words, clip| pixels::fill(words, clip, colour.into()));
    }

    pub fn slide(&mut self, area: Area, down: i32) {
        self.each_strip(area, |words, clip| pixels::slide(words, clip, down as isize));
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
        self.strips[strip].paint(rows);
    }

    /// Paints the part of `image` that falls within `clip`.
    pub fn stamp(&mut self, image: &Image, corner: Point, clip: Area, tint: u8) {
        let area = Area::new(corner.x, corner.y, image.ink_width.into(), image.height.into());
        let area = area.within(clip).within(Area::SCREEN);
        let Some(patch) = self.patch(area) else { return };
        let strip_words = usize::from(image.height);
        let first_strip = ((area.left & !7) - corner.x) >> 3;
        let start = (first_strip * strip_words as i32 + area.top - corner.y) as usize;
        let brush = Brush {
            words: image.words,
            strip_words,
            start,
            shift: (-corner.x & 7) as u32 * 4,
            tint: tint.into(),
        };
        pixels::stamp(&mut self.words, &patch, &brush);
    }

    /// Calls `paint` with the words and the mask of each strip that `area` touches.
    fn each_strip(&mut self, area: Area, mut paint: impl FnMut(&mut [u32], u32)) {
        let Some(Patch { start, strips, rows, first_clip: mut clip, last_clip }) =
            self.patch(area.within(Area::SCREEN))
        else {
            return;
        };
        for strip in 0..strips {
            clip &= if strip + 1 == strips { last_clip } else { !0 };
            paint(&mut self.words[start + strip * STRIP_WORDS..][..rows], clip);
            clip = !0;
        }
    }

    /// For an area that is on the screen, and is about to be painted.
    #[inline(always)]
    fn patch(&mut self, area: Area) -> Option<Patch> {
        if area.is_empty() {
            return None;
        }
        let (first, end) = (area.left as usize / 8, (area.right as usize).div_ceil(8));
        let rows = Rows { top: area.top as u8, bottom: area.bottom as u8 };
        self.strips[first..end].iter_mut().for_each(|strip| strip.paint(rows));
        Some(Patch {
            start: first * STRIP_WORDS + area.top as usize,
            strips: end - first,
            rows: (area.bottom - area.top) as usize,
            first_clip: !0 << (4 * (area.left & 7)),
            last_clip: !0u32 >> (4 * (-area.right & 7)),
        })
    }

    /// Copies what has changed to video memory for as long as there `is_time`. Says whether that was all.
    pub fn show(&mut self, layer: Layer, is_time: impl Fn() -> bool) -> bool {
        for (strip, changed) in (self.strips.iter_mut().map(|strip| &mut strip.changed).enumerate())
            .filter(|(_, rows)| rows.bottom != 0)
        {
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
