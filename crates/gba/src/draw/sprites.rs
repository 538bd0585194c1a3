//! One budget for the 128 sprite entries and for sprite memory.
//!
//! Screens name every sprite anew in each frame, so none can go stale. What is named first is in front, and
//! is served first; decoration is served last, and only while there is room and time.

use alloc::boxed::Box;
use alloc::vec::Vec;

use agb::display::object::{
    AffineMatrixObject, AffineMode, DynamicSprite16, Object, ObjectAffine, PaletteVramSingle, Size,
    SpriteVram,
};
use agb::display::{AffineMatrix, GraphicsFrame, Palette16, Priority, Rgb15};
use agb::fixnum::Num;

use super::{Image, Point};
use crate::video::Palette;
use crate::{brightness, timing};

const ENTRIES: u8 = 128;
const MOST_IMAGES: usize = 160;
/// Of the 32 KB of sprite memory. The rest is for what the next frames bring, and for the gaps between sizes.
const ROOMY_BYTES: usize = 24 * 1024;
const ROOMY_IMAGES: usize = MOST_IMAGES - 24;
/// Decoration stops at this line of the blank, which leaves the rest for the commit and the canvases.
const LAST_DECORATION_LINE: u32 = 42;
/// The largest image takes about twenty lines to load.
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

/// A turn or a stretch, for affine sprites. A frame can show 32 different ones.
#[derive(Clone)]
pub struct Transform(AffineMatrixObject);

impl Transform {
    /// Turned clockwise by the angle with this sine and cosine, both times 4096.
    pub fn turned((sin, cos): (i32, i32)) -> Self {
        Self::from_screen_to_image([cos >> 4, sin >> 4, -(sin >> 4), cos >> 4])
    }

    /// Wider and lower by about this many 256ths, or the other way round.
    pub fn squashed(by: i32) -> Self {
        Self::from_screen_to_image([256 - by / 2, 0, 0, 256 + by])
    }

    fn from_screen_to_image(in_256ths: [i32; 4]) -> Self {
        let [a, b, c, d] = in_256ths.map(Num::<i32, 8>::from_raw);
        Self(AffineMatrixObject::new(AffineMatrix { a, b, c, d, ..AffineMatrix::identity() }))
    }
}

struct Loaded {
    id: u16,
    memory: SpriteVram,
    /// Kept ready, because making one costs more than showing it.
    object: Object,
    /// The same, once it has been shown turned.
    turned: Option<ObjectAffine>,
    bytes: u16,
    palette: u8,
    /// The last frame that showed it.
    shown_in: u32,
}

/// The images that are in sprite memory. Each is loaded when it is first shown.
pub struct SpriteCache {
    loaded: Vec<Loaded>,
    /// For each image, its index in `loaded`; anything else if it is not there.
    slots: Box<[u8]>,
    bytes: usize,
    frame: u32,
    palettes: &'static [Palette],
    /// Those of `palettes` that are in palette memory.
    loaded_palettes: Box<[Option<PaletteVramSingle>]>,
    is_pinned: bool,
}

impl SpriteCache {
    /// For images whose [`Image::id`] is below `image_count`.
    pub fn new(palettes: &'static [Palette], image_count: usize) -> Self {
        Self {
            loaded: Vec::with_capacity(MOST_IMAGES),
            slots: alloc::vec![0; image_count].into(),
            bytes: 0,
            frame: 0,
            palettes,
            loaded_palettes: palettes.iter().map(|_| None).collect(),
            is_pinned: false,
        }
    }

    /// How many are in sprite memory.
    pub fn images(&self) -> usize {
        self.loaded.len()
    }

    /// Lets go of everything. agb keeps what is on screen until it is not.
    pub fn empty(&mut self) {
        self.loaded.clear();
        self.bytes = 0;
        self.loaded_palettes.fill(None);
    }

    /// Once a frame, outside the blank: lets go of the stalest image if room is running out. Were it to run out, all
    /// would have to be loaded again in one blank.
    pub fn make_room(&mut self) {
        if !self.is_pinned && (self.bytes > ROOMY_BYTES || self.loaded.len() > ROOMY_IMAGES) {
            self.let_go_of_stalest(0);
        }
        self.frame = self.frame.wrapping_add(1);
    }

    /// Among the images of at least this size. Its palette goes too if no other has it, since there are only 16.
    fn let_go_of_stalest(&mut self, bytes: usize) {
        let is_spare = |loaded: &Loaded| loaded.shown_in != self.frame && usize::from(loaded.bytes) >= bytes;
        let spare = self.loaded.iter().enumerate().filter(|(_, loaded)| is_spare(loaded));
        let Some((slot, _)) = spare.min_by_key(|(_, loaded)| loaded.shown_in) else { return };
        let Loaded { bytes, palette, .. } = self.loaded.swap_remove(slot);
        self.bytes -= usize::from(bytes);
        self.loaded.get(slot).inspect(|moved| self.slots[usize::from(moved.id)] = slot as u8);
        if self.loaded.iter().all(|loaded| loaded.palette != palette) {
            self.loaded_palettes[usize::from(palette)] = None;
        }
    }

    fn has(&self, image: &Image) -> bool {
        let slot = usize::from(self.slots[usize::from(image.id)]);
        self.loaded.get(slot).is_some_and(|loaded| loaded.id == image.id)
    }

    /// While it is pinned, no image makes room for another. That is for frames which are not committed: agb then
    /// forgets which sprites are on the screen.
    pub fn set_pinned(&mut self, is_pinned: bool) {
        self.is_pinned = is_pinned;
    }

    /// Follows a change of brightness in place, because loading every image again would drop a frame.
    pub fn relight(&self) {
        for (colours, _) in
            self.palettes.iter().zip(&self.loaded_palettes).filter(|(_, loaded)| loaded.is_some())
        {
            brightness::relight_sprite_palette(colours);
        }
    }

    fn get(&mut self, image: &Image) -> Option<&mut Loaded> {
        let mut slot = usize::from(self.slots[usize::from(image.id)]);
        if self.loaded.get(slot).is_none_or(|loaded| loaded.id != image.id) {
            slot = self.load(image).or_else(|| {
                if self.is_pinned {
                    return None;
                }
                // A large image may find no gap, although there is room. One of its own size leaves one.
                self.let_go_of_stalest(image.words.len() * 4);
                self.load(image).or_else(|| {
                    self.empty();
                    self.load(image)
                })
            })?;
        }
        let loaded = self.loaded.get_mut(slot)?;
        loaded.shown_in = self.frame;
        Some(loaded)
    }

    #[cold]
    fn load(&mut self, image: &Image) -> Option<usize> {
        let palette = match &mut self.loaded_palettes[usize::from(image.palette)] {
            Some(palette) => palette,
            missing => {
                let colours =
                    Palette16::new(brightness::lit(&self.palettes[usize::from(image.palette)]).map(Rgb15));
                missing.insert(PaletteVramSingle::try_allocate_new(&colours).ok()?)
            }
        };
        let mut tiles = as_tiles(image);
        let bytes = tiles.data_mut().len() as u16;
        let memory = tiles.try_to_vram(palette.clone()).ok()?;
        let slot = Some(self.loaded.len()).filter(|&slot| slot < MOST_IMAGES)?;
        self.loaded.push(Loaded {
            id: image.id,
            object: Object::new(memory.clone()),
            turned: None,
            memory,
            bytes,
            palette: image.palette,
            shown_in: self.frame,
        });
        self.bytes += usize::from(bytes);
        self.slots[usize::from(image.id)] = slot as u8;
        Some(slot)
    }
}

/// Sprite memory wants 8×8 tiles in reading order, and sides that are powers of two.
fn as_tiles(image: &Image) -> DynamicSprite16 {
    let [width, height] =
        [image.width, image.height].map(|side| usize::from(side).next_power_of_two().max(8));
    let mut sprite = DynamicSprite16::new(Size::from_width_height(width, height));
    let mut tiles = bytemuck::cast_slice_mut::<u8, u32>(sprite.data_mut()).chunks_exact_mut(8);
    for top in (0..height).step_by(8) {
        for (strip, tile) in (0..width as i32 / 8).zip(&mut tiles) {
            tile.iter_mut().zip(image.strip(strip, top)).for_each(|(word, row)| *word = *row);
        }
    }
    sprite
}

/// The sprites of one frame. Every position is that of the image's middle.
pub struct Sprites<'a, 'frame> {
    cache: &'a mut SpriteCache,
    frame: &'a mut GraphicsFrame<'frame>,
    entries_left: u8,
    priority: Priority,
    covered: bool,
    is_listening: bool,
}

impl<'a, 'frame> Sprites<'a, 'frame> {
    /// Starts a frame's sprites, at [`Depth::Front`].
    pub fn new(cache: &'a mut SpriteCache, frame: &'a mut GraphicsFrame<'frame>, is_listening: bool) -> Self {
        Self { cache, frame, entries_left: ENTRIES, priority: Priority::P0, covered: false, is_listening }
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
        self.priority = match depth {
            Depth::Front if !self.covered => Priority::P0,
            Depth::Front | Depth::OverBoard => Priority::P1,
            Depth::BehindBoard => Priority::P2,
        };
    }

    /// Whether a sprite that the player can do without may still be shown.
    pub fn has_room_for_decoration(&self) -> bool {
        self.entries_left > 0 && timing::lines_used() < LAST_DECORATION_LINE
    }

    /// Whether a large image is in sprite memory, or the blank still has time to bring it there.
    pub fn has_time_for(&self, image: &Image) -> bool {
        self.cache.has(image) || timing::lines_used() < LAST_LOADING_LINE
    }

    /// Shows an image in this frame, unless the entries or sprite memory have run out.
    pub fn show(&mut self, image: &Image, centre: Point) {
        self.show_facing(image, centre, false);
    }

    /// The same, flipped from left to right if it is `mirrored`.
    pub fn show_facing(&mut self, image: &Image, centre: Point, mirrored: bool) {
        if self.take_entry(centre)
            && let Some(Loaded { object, .. }) = self.cache.get(image)
        {
            object
                .set_pos(image.corner_for(centre))
                .set_priority(self.priority)
                .set_hflip(mirrored)
                .show(self.frame);
        }
    }

    /// One image in many places, which is quicker than showing it in each.
    pub fn show_at_each(&mut self, image: &Image, centres: &[Point]) {
        let Some(Loaded { object, .. }) = centres.first().and_then(|_| self.cache.get(image)) else { return };
        let (to_corner, count) =
            (image.corner_for(Point::new(0, 0)), centres.len().min(self.entries_left.into()));
        object.set_priority(self.priority).set_hflip(false);
        for &centre in centres[..count].iter().filter(|&&centre| is_near_screen(centre)) {
            object.set_pos(centre + to_corner).show(self.frame);
        }
        self.entries_left -= count as u8;
    }

    /// Shows an image turned or stretched. What then sticks out of the image's box is cut off.
    pub fn show_transformed(&mut self, image: &Image, centre: Point, transform: &Transform) {
        if self.take_entry(centre)
            && let Some(Loaded { memory, turned, .. }) = self.cache.get(image)
        {
            turned
                .get_or_insert_with(|| {
                    ObjectAffine::new(memory.clone(), transform.0.clone(), AffineMode::Affine)
                })
                .set_affine_matrix(transform.0.clone())
                .set_pos(image.corner_for(centre))
                .set_priority(self.priority)
                .show(self.frame);
        }
    }

    fn take_entry(&mut self, centre: Point) -> bool {
        let taken = is_near_screen(centre) && self.entries_left > 0;
        self.entries_left -= u8::from(taken);
        taken
    }
}

/// Positions wrap, so a sprite far off the screen would come back on its other side.
fn is_near_screen(centre: Point) -> bool {
    (-32..272).contains(&centre.x) && (-32..192).contains(&centre.y)
}
