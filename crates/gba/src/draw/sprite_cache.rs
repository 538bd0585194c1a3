//! Keeps the images that are being shown, and their palettes, in sprite memory.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Image, Point, tile_map};
use crate::objects::{self, BANKS, ENTRIES};
use crate::video::Palette;

const MOST_IMAGES: usize = 160;
/// Of 1,024. The rest is for what the next frames bring, and for the gaps between sizes.
const ROOMY_TILES: usize = 768;
const ROOMY_IMAGES: usize = MOST_IMAGES - 24;
/// No image has this slot.
const ABSENT: u8 = u8::MAX;

/// An image in sprite memory, with the bits of its entry made ready.
pub(super) struct Loaded {
    pub form: u32,
    pub look: u16,
    half_width: u8,
    half_height: u8,
    /// The last frame that showed it. The count wraps, which at worst keeps a stale image for longer.
    shown_in: u16,
    id: u16,
    first_tile: u16,
    tiles: u8,
    bank: u8,
}

impl Loaded {
    #[inline(always)]
    pub fn corner(&self, centre: Point) -> Point {
        Point { x: centre.x - self.half_width as i32, y: centre.y - self.half_height as i32 }
    }
}

/// The images that are in sprite memory. Each is loaded when it is first shown, and the stalest makes room.
pub struct SpriteCache {
    loaded: Vec<Loaded>,
    /// For each image, its index in `loaded`.
    slots: Box<[u8]>,
    tiles: usize,
    frame: u16,
    palettes: &'static [Palette],
    /// For each of the hardware's palettes: which of `palettes` it holds, and how many images use it.
    banks: [(u8, u8); BANKS],
    pub(super) is_pinned: bool,
    /// How many of the hardware's entries are on.
    pub(super) entries_shown: usize,
}

impl SpriteCache {
    /// For images whose [`Image::id`] is below `image_count`. There can be only one.
    pub fn new(palettes: &'static [Palette], image_count: usize) -> Self {
        (0..ENTRIES).for_each(objects::hide_entry);
        Self {
            loaded: Vec::with_capacity(MOST_IMAGES),
            slots: alloc::vec![ABSENT; image_count].into(),
            tiles: 0,
            frame: 0,
            palettes,
            banks: [(0, 0); BANKS],
            is_pinned: false,
            entries_shown: 0,
        }
    }

    /// Lets go of everything. Only while the screen is black.
    pub fn empty(&mut self) {
        self.loaded.drain(..).for_each(|loaded| self.slots[usize::from(loaded.id)] = ABSENT);
        (self.tiles, self.banks) = (0, [(0, 0); BANKS]);
        tile_map::release_all();
        (0..core::mem::take(&mut self.entries_shown)).for_each(objects::hide_entry);
    }

    /// While it is pinned, the sprites on the screen stay as they are. What is named is only loaded, if there is room.
    pub fn set_pinned(&mut self, is_pinned: bool) {
        self.is_pinned = is_pinned;
    }

    /// Once a frame, outside the blank: lets go of the stalest image if room is running out, which spares the blank
    /// that search.
    pub fn make_room(&mut self) {
        if self.tiles > ROOMY_TILES || self.loaded.len() > ROOMY_IMAGES {
            self.let_go_of_stalest(0);
        }
        self.frame = self.frame.wrapping_add(1);
    }

    /// Follows a change of brightness.
    pub fn relight(&self) {
        for (bank, &(palette, _)) in self.banks.iter().enumerate().filter(|(_, (_, users))| *users > 0) {
            objects::load_palette(bank, &self.palettes[usize::from(palette)]);
        }
    }

    pub(super) fn has(&self, image: &Image) -> bool {
        self.slots[usize::from(image.id)] != ABSENT
    }

    /// Loads it if need be, and keeps it for this frame.
    #[inline(always)]
    pub(super) fn get(&mut self, image: &Image) -> Option<&Loaded> {
        let mut slot = usize::from(*self.slots.get(usize::from(image.id))?);
        if slot >= self.loaded.len() {
            slot = self.load(image)?;
        }
        let loaded = self.loaded.get_mut(slot)?;
        loaded.shown_in = self.frame;
        Some(loaded)
    }

    #[inline(never)]
    fn load(&mut self, image: &Image) -> Option<usize> {
        let [across, down] =
            [image.width, image.height].map(|side| usize::from(side).div_ceil(8).next_power_of_two());
        let form = objects::form(across, down).expect("the hardware has no sprite of that size");
        if self.loaded.len() == MOST_IMAGES && !self.let_go_of_stalest(0) {
            return None;
        }
        let bank = self.bank_for(image.palette)?;
        let first_tile = self.claim_tiles(across * down)?;
        // Tiles go in reading order.
        for column in 0..across {
            let mut rows = image.strip(column as i32, 0);
            for row in 0..down {
                objects::load_tile(first_tile + row * across + column, rows);
                rows = rows.get(8..).unwrap_or_default();
            }
        }
        self.banks[bank].1 += 1;
        self.tiles += across * down;
        self.slots[usize::from(image.id)] = self.loaded.len() as u8;
        self.loaded.push(Loaded {
            form,
            look: objects::look(first_tile, bank),
            half_width: image.width / 2,
            half_height: image.height / 2,
            shown_in: self.frame,
            id: image.id,
            first_tile: first_tile as u16,
            tiles: (across * down) as u8,
            bank: bank as u8,
        });
        Some(self.loaded.len() - 1)
    }

    fn claim_tiles(&mut self, tiles: usize) -> Option<usize> {
        // A large image may find no gap, although there is room. One of its own size leaves one.
        tile_map::claim(tiles).or_else(|| {
            if !self.let_go_of_stalest(tiles) {
                self.let_go_of_spare(|_| true);
            }
            tile_map::claim(tiles)
        })
    }

    /// The bank that holds this palette. If none does, and none is free, it takes one that this frame has not shown.
    fn bank_for(&mut self, palette: u8) -> Option<usize> {
        if let Some(bank) = self.banks.iter().position(|&(held, users)| held == palette && users > 0) {
            return Some(bank);
        }
        let free = |banks: &[(u8, u8)]| banks.iter().position(|&(_, users)| users == 0);
        let bank = free(&self.banks).or_else(|| {
            let mut ages = [u16::MAX; BANKS];
            for loaded in &self.loaded {
                let age = &mut ages[usize::from(loaded.bank)];
                *age = self.age(loaded).min(*age);
            }
            let stalest = (0..BANKS).max_by_key(|&bank| ages[bank])?;
            self.let_go_of_spare(|loaded| usize::from(loaded.bank) == stalest);
            free(&self.banks)
        })?;
        self.banks[bank].0 = palette;
        objects::load_palette(bank, &self.palettes[usize::from(palette)]);
        Some(bank)
    }

    /// In frames since it was on the screen.
    fn age(&self, loaded: &Loaded) -> u16 {
        if self.is_pinned { 0 } else { self.frame.wrapping_sub(loaded.shown_in) }
    }

    /// Among the images of at least so many tiles that are not on the screen. Says whether there was one.
    fn let_go_of_stalest(&mut self, tiles: usize) -> bool {
        let (mut greatest_age, mut stalest) = (0, None);
        for (slot, loaded) in self.loaded.iter().enumerate() {
            if self.age(loaded) > greatest_age && usize::from(loaded.tiles) >= tiles {
                (greatest_age, stalest) = (self.age(loaded), Some(slot));
            }
        }
        stalest.map(|slot| self.let_go(slot)).is_some()
    }

    /// Of all such images that are not on the screen.
    fn let_go_of_spare(&mut self, is_such: impl Fn(&Loaded) -> bool) {
        for slot in (0..self.loaded.len()).rev() {
            if self.age(&self.loaded[slot]) > 0 && is_such(&self.loaded[slot]) {
                self.let_go(slot);
            }
        }
    }

    fn let_go(&mut self, slot: usize) {
        let Loaded { id, first_tile, tiles, bank, .. } = self.loaded.swap_remove(slot);
        self.slots[usize::from(id)] = ABSENT;
        self.loaded.get(slot).inspect(|moved| self.slots[usize::from(moved.id)] = slot as u8);
        self.banks[usize::from(bank)].1 -= 1;
        self.tiles -= usize::from(tiles);
        tile_map::release(first_tile.into(), tiles.into());
    }
}
