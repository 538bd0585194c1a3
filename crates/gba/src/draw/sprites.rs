//! One budget for the 128 sprite entries.
//!
//! Screens name every sprite anew in each frame, so none can go stale. What is named first is in front, and
//! is served first; decoration is served last, and only while there is room and time.

use super::{Image, Point, SpriteCache, vec2};
use crate::objects::{self, ENTRIES, MATRICES};
use crate::timing;
use crate::video::Layer;

/// No sprite is shown after this line of the blank. Only a slow cartridge comes so far, and then must not tear.
const LAST_LINE: u32 = 54;
/// Decoration stops at this line of the blank, which leaves the rest for the canvases.
const LAST_DECORATION_LINE: u32 = 42;
/// The largest image takes about ten lines to load.
const LAST_LOADING_LINE: u32 = 28;

/// Where a sprite is among the layers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// In front of the overlay, unless the sprites are [covered](Sprites::set_covered).
    Front,
    /// Between the overlay and the board.
    OverBoard,
    /// Between the board and the backdrop.
    BehindBoard,
}

/// A turn or a stretch. A frame can show 32 different ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Transform {
    /// The rows of the matrix from the screen to the image, each as two halfwords in 256ths.
    rows: (u32, u32),
}

impl Transform {
    /// Turned clockwise by the angle with this sine and cosine, both times 4096.
    pub fn turned((sin, cos): (i32, i32)) -> Self {
        Self::of([cos >> 4, sin >> 4, -(sin >> 4), cos >> 4])
    }

    /// Wider and lower by about this many 256ths, or the other way round.
    pub fn squashed(by: i32) -> Self {
        Self::of([256 - by / 2, 0, 0, 256 + by])
    }

    fn of(numbers: [i32; 4]) -> Self {
        let [a, b, c, d] = numbers.map(|number| u32::from(number as u16));
        Self { rows: (a | b << 16, c | d << 16) }
    }

    fn numbers(self) -> [i16; 4] {
        let (upper, lower) = self.rows;
        [upper, upper >> 16, lower, lower >> 16].map(|number| number as i16)
    }
}

/// The sprites of one frame. They go straight to the hardware, so this must come and go within the vertical blank.
/// Every position is that of the image's middle.
pub struct Sprites<'a> {
    cache: &'a mut SpriteCache,
    entries: usize,
    transforms: heapless::Vec<Transform, MATRICES>,
    depth_bits: u16,
    covered: bool,
    is_listening: bool,
}

impl<'a> Sprites<'a> {
    /// Starts a frame's sprites, at [`Depth::Front`]. Those of the last frame are gone when this is dropped.
    pub fn new(cache: &'a mut SpriteCache, is_listening: bool) -> Self {
        let depth_bits = objects::in_front_of(Layer::Overlay);
        Self { cache, entries: 0, transforms: heapless::Vec::new(), depth_bits, covered: false, is_listening }
    }

    /// Keeps the sprites that follow behind the overlay, because those belong to another screen.
    pub fn set_covered(&mut self, covered: bool) {
        self.covered = covered;
    }

    /// Whether the screen that is naming its sprites has a dialog in front of it.
    pub fn is_covered(&self) -> bool {
        self.covered
    }

    /// Whether the top screen takes presses yet. A menu shows its pointer only then.
    pub fn is_listening(&self) -> bool {
        self.is_listening
    }

    /// For the sprites that follow.
    pub fn set_depth(&mut self, depth: Depth) {
        self.depth_bits = objects::in_front_of(match depth {
            Depth::Front if !self.covered => Layer::Overlay,
            Depth::Front | Depth::OverBoard => Layer::Board,
            Depth::BehindBoard => Layer::Land,
        });
    }

    /// Whether a sprite that the player can do without may still be shown.
    pub fn has_room_for_decoration(&self) -> bool {
        self.has_room_by(LAST_DECORATION_LINE)
    }

    /// Whether any other may. A long list had better stop when not.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.has_room_by(LAST_LINE)
    }

    #[inline(always)]
    fn has_room_by(&self, last_line: u32) -> bool {
        self.entries < ENTRIES && timing::lines_used() < last_line
    }

    /// Whether a large image is in sprite memory, or the blank still has time to bring it there.
    pub fn has_time_for(&self, image: &Image) -> bool {
        self.cache.has(image) || timing::lines_used() < LAST_LOADING_LINE
    }

    /// Shows an image in this frame, unless the entries, sprite memory or the blank have run out.
    pub fn show(&mut self, image: &Image, centre: Point) {
        self.place(image, centre, 0);
    }

    /// The same, flipped from left to right if it is `mirrored`.
    pub fn show_facing(&mut self, image: &Image, centre: Point, mirrored: bool) {
        self.place(image, centre, if mirrored { objects::MIRRORED } else { 0 });
    }

    /// One image in many places, which is quicker than showing it in each.
    pub fn show_at_each(&mut self, image: &Image, centres: &[Point]) {
        let is_pinned = self.cache.is_pinned;
        let centres = if self.has_room() { centres } else { &[] };
        let Some(loaded) = centres.first().and_then(|_| self.cache.get(image)).filter(|_| !is_pinned) else {
            return;
        };
        let (form, look, to_corner) = (loaded.form, loaded.look | self.depth_bits, loaded.corner(vec2(0, 0)));
        let mut entries = self.entries;
        for &centre in centres.iter().take(ENTRIES - entries).filter(|&&centre| is_near_screen(centre)) {
            objects::set_entry(entries, centre + to_corner, form, look);
            entries += 1;
        }
        self.entries = entries;
    }

    /// Shows an image turned or stretched. What then sticks out of the image's box is cut off. One transform too many
    /// is left out, and the image is shown as it is.
    pub fn show_transformed(&mut self, image: &Image, centre: Point, transform: &Transform) {
        let matrix = self.transforms.iter().position(|known| known == transform).or_else(|| {
            self.transforms.push(*transform).ok()?;
            let matrix = self.transforms.len() - 1;
            if !self.cache.is_pinned {
                objects::set_matrix(matrix, transform.numbers());
            }
            Some(matrix)
        });
        self.place(image, centre, matrix.map_or(0, objects::transformed_by));
    }

    #[inline(never)] // It is ARM code in fast RAM, into which only what is marked so is inlined.
    #[instruction_set(arm::a32)]
    fn place(&mut self, image: &Image, centre: Point, more_form: u32) {
        let is_pinned = self.cache.is_pinned;
        if is_near_screen(centre)
            && self.has_room()
            && let Some(loaded) = self.cache.get(image)
            && !is_pinned
        {
            let corner = loaded.corner(centre);
            objects::set_entry(self.entries, corner, loaded.form | more_form, loaded.look | self.depth_bits);
            self.entries += 1;
        }
    }
}

impl Drop for Sprites<'_> {
    fn drop(&mut self) {
        if !self.cache.is_pinned {
            (self.entries..self.cache.entries_shown).for_each(objects::hide_entry);
            self.cache.entries_shown = self.entries;
        }
    }
}

/// Positions wrap, so a sprite far off the screen would come back on its other side.
#[inline(always)]
fn is_near_screen(centre: Point) -> bool {
    ((centre.x + 32) as u32) < 304 && ((centre.y + 32) as u32) < 224
}
