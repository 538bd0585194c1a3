//! Which pages are taken, where the next one goes, and which sector of flash to erase.

use alloc::vec;
use alloc::vec::Vec;

use crate::ChipKind;
use crate::page::{Key, PAGE_BYTES, Place};
use crate::page_set::{MOST_PAGES, PageSet, SECTOR_PAGES};

/// The pages that may be taken at once. It is the same on every chip: flash needs its other half to turn in.
/// The last page of SRAM is left to the driver, which writes there to tell SRAM from flash.
pub const CAPACITY_PAGES: usize = ChipKind::Sram.bytes() / PAGE_BYTES - 1;
pub const SECTORS: usize = MOST_PAGES / SECTOR_PAGES;

/// On flash, pages that have outlived their sector are kept apart from new ones, which mostly die soon.
/// Mixed, they would be moved again with every erase, and double the wear.
#[derive(Clone, Copy)]
pub enum Stream {
    New,
    Moved,
}

pub struct Space {
    pub is_flash: bool,
    /// By records, and by the write that is under way.
    used: PageSet,
    /// Of each used page.
    owners: Vec<Key>,
    /// By data that is not the store's, and so cannot be moved.
    reserved: PageSet,
    /// On SRAM, all others. On flash, those that are thought to be erased.
    writable: PageSet,
    /// Writing goes round the chip from here, to spread the wear.
    latest_new: Place,
    latest_moved: Option<Place>,
}

impl Space {
    /// With nothing used, and nothing writable yet.
    pub fn new(kind: ChipKind) -> Self {
        let (used, reserved, writable) = Default::default();
        Self {
            is_flash: kind != ChipKind::Sram,
            used,
            owners: vec![0; MOST_PAGES],
            reserved,
            writable,
            latest_new: MOST_PAGES as Place - 1,
            latest_moved: None,
        }
    }

    pub fn places(&self) -> core::ops::Range<Place> {
        0..(if self.is_flash { MOST_PAGES } else { CAPACITY_PAGES }) as Place
    }

    pub fn free_pages(&self) -> usize {
        CAPACITY_PAGES.saturating_sub(self.used.len() + self.reserved.len())
    }

    pub fn writable_pages(&self) -> usize {
        self.writable.len()
    }

    pub fn fits_sram(&self) -> bool {
        self.used.first_from(CAPACITY_PAGES as Place).is_none_or(|place| usize::from(place) < CAPACITY_PAGES)
    }

    pub fn go_on_after(&mut self, place: Place) {
        self.latest_new = place;
    }

    /// Until it is occupied, the page that this gives counts as dead.
    pub fn next_writable(&mut self, stream: Stream) -> Option<Place> {
        let after = |place: Place| self.writable.first_from((place + 1) % MOST_PAGES as Place);
        let after_sector_of = |place: Place| after(place | (SECTOR_PAGES as Place - 1));
        let is_with_moved = |&place: &Place| self.latest_moved.map(sector_of) == Some(sector_of(place));
        let place = match stream {
            Stream::New => {
                let next = after(self.latest_new)?;
                self.latest_new = if is_with_moved(&next) { after_sector_of(next)? } else { next };
                self.latest_new
            }
            // They take a sector that new pages were about to wear, and so give it a rest.
            Stream::Moved => {
                let next = self.latest_moved.and_then(after).filter(is_with_moved);
                *self.latest_moved.insert(next.or_else(|| after_sector_of(self.latest_new))?)
            }
        };
        self.writable.set(place, !self.is_flash);
        Some(place)
    }

    pub fn mark_writable(&mut self, place: Place) {
        self.writable.set(place, true);
    }

    pub fn occupy(&mut self, place: Place, key: Key) {
        self.used.set(place, true);
        self.writable.set(place, false);
        self.owners[usize::from(place)] = key;
    }

    pub fn vacate(&mut self, place: Place) {
        self.used.set(place, false);
        self.writable.set(place, !self.is_flash && !self.reserved.contains(place));
    }

    pub fn set_reserved(&mut self, place: Place, is_reserved: bool) {
        self.reserved.set(place, is_reserved);
        self.writable.set(place, !self.is_flash && !is_reserved && !self.used.contains(place));
    }

    /// Whether its records' pages can all be moved to other sectors.
    fn can_empty(&self, sector: usize) -> bool {
        self.reserved.count_in(sector) == 0
            && self.used.count_in(sector) + self.writable.count_in(sector) <= self.writable.len()
    }

    pub fn is_worth_levelling(&self, sector: usize) -> bool {
        self.used.count_in(sector) > 0 && self.can_empty(sector)
    }

    /// The sector whose erasing gains the most pages. Of equals, the next in turn.
    pub fn best_to_erase(&self) -> Option<usize> {
        // A small gain is not worth the wear, until pages run short.
        let mut best = (self.writable.len().min(SECTOR_PAGES) / 4, None);
        let first = sector_of(self.latest_new);
        for sector in (first..first + SECTORS).map(|sector| sector % SECTORS) {
            let gain = SECTOR_PAGES - self.used.count_in(sector) - self.writable.count_in(sector);
            if gain > best.0 && self.can_empty(sector) {
                best = (gain, Some(sector));
            }
        }
        best.1
    }

    /// Nothing more is written to a sector that is to be erased.
    pub fn close(&mut self, sector: usize) {
        self.writable.set_sector(sector, false);
    }

    pub fn mark_erased(&mut self, sector: usize) {
        self.writable.set_sector(sector, true);
    }

    pub fn first_used_in(&self, sector: usize) -> Option<(Place, Key)> {
        let place = self.used.first_from((sector * SECTOR_PAGES) as Place)?;
        (sector_of(place) == sector).then(|| (place, self.owners[usize::from(place)]))
    }
}

fn sector_of(place: Place) -> usize {
    usize::from(place) / SECTOR_PAGES
}
