//! The store as its user sees it. What it does in each step is in `work`.

mod work;

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use crate::index::{Index, LEDGER, ledger_pages};
use crate::page::{ERASED, Key, LONGEST_RECORD, PAGE_BYTES, Page, Place, Protection};
use crate::record::ReadError;
use crate::scan::{Contents, Repair, Scan};
use crate::space::Space;
use crate::writer::RecordWriter;
use crate::{Chip, ChipKind};
pub use work::Step;
use work::{Collection, Transfer};

/// A record does not fit beside the others and the one that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom {
    /// How many more pages would have to be free.
    pub pages_short: usize,
}

impl fmt::Display for NoRoom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the save is full: it has {} bytes too few", self.pages_short * PAGE_BYTES)
    }
}

impl core::error::Error for NoRoom {}

/// Records of bytes, by key. It makes one change at a time: see [`Store::is_ready`].
pub struct Store {
    index: Index,
    space: Space,
    /// That of the latest write.
    sequence: u32,
    /// They are written before the next change, so that each record can bear damage again.
    repairs: Vec<Repair>,
    writer: Option<RecordWriter>,
    /// In order. They go when a ledger without them has been written.
    removals: Vec<Key>,
    ledger_is_stale: bool,
    transfer: Option<Transfer>,
    collection: Collection,
    /// Only a change sets the store to work, so that opening it writes nothing.
    is_working: bool,
    has_failed: bool,
}

impl Store {
    /// Finds the records, and writes nothing. Whatever else is on the chip counts as free room.
    pub fn open(chip: &mut dyn Chip) -> Self {
        Self::open_and_read(chip).0
    }

    /// The same, with every record. Opening has to check them all, so this takes half the time of reading them after.
    pub fn open_and_read(chip: &mut dyn Chip) -> (Self, Contents) {
        // The console may have been reset in the middle of an erase.
        while chip.is_busy() {}
        let Scan { index, contents, space, repairs, sequence, ledger_is_stale } = Scan::of(chip);
        let store = Self {
            index,
            space,
            sequence,
            repairs,
            writer: None,
            removals: Vec::new(),
            ledger_is_stale,
            transfer: None,
            collection: Collection::default(),
            is_working: false,
            has_failed: false,
        };
        (store, contents)
    }

    /// Whether no store has ever written to this chip. One whose records were all removed is not new.
    pub fn is_new(&self) -> bool {
        self.sequence == 0
    }

    /// Whether all records lie where SRAM could have them, so that the chip's image would open as SRAM too.
    pub fn fits_sram(&self) -> bool {
        self.space.fits_sram()
    }

    /// What SRAM would hold with the same records. The store must have no work under way.
    pub fn image_for_sram(&self, chip: &mut dyn Chip) -> Vec<u8> {
        let mut image: Vec<u8> = self.index.places().flat_map(|place| Page::read(chip, place).0).collect();
        image.resize(ChipKind::Sram.bytes(), ERASED);
        image
    }

    /// In order, and with those whose records are ruined.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.index.entries().iter().map(|entry| entry.key)
    }

    /// Also true of a record that is ruined.
    pub fn contains(&self, key: Key) -> bool {
        key != LEDGER && self.index.get(key).is_some()
    }

    /// What removing a record would free.
    pub fn pages_of(&self, key: Key) -> usize {
        self.index.pages(key)
    }

    /// A record that is being replaced or removed is the old one until that is done.
    pub fn read(&self, chip: &mut dyn Chip, key: Key) -> Result<Vec<u8>, ReadError> {
        let entry = self.index.get(key).filter(|_| key != LEDGER).ok_or(ReadError::Absent)?;
        let record = entry.record.as_ref().ok_or(ReadError::Ruined)?;
        if self.is_busy(chip) { Err(ReadError::Busy) } else { record.read(chip) }
    }

    /// Whether flash is erasing, so that nothing can be read.
    pub fn is_busy(&self, chip: &mut dyn Chip) -> bool {
        self.collection.is_erasing() && chip.is_busy()
    }

    /// Whether the last change is over, so that another can begin. Flash may still be tidied in later steps.
    pub fn is_ready(&self) -> bool {
        !self.is_working || (self.writer.is_none() && !self.ledger_is_stale && self.removals.is_empty())
    }

    /// Whether the chip has failed to take a write since this was last asked. That change was given up.
    pub fn take_failure(&mut self) -> bool {
        core::mem::take(&mut self.has_failed)
    }

    /// The most pages that the next write may take. Enough is held back that a record can always be removed.
    pub fn free_pages(&self) -> usize {
        let ledger = ledger_pages(self.index.entries().len() + 1);
        let held_back = (2 * ledger).saturating_sub(self.index.pages(LEDGER)) + self.repairs.len();
        self.space.free_pages().saturating_sub(held_back)
    }

    /// Whether a record of this length could be written now.
    pub fn check_room(&self, length: usize, protection: Protection) -> Result<(), NoRoom> {
        let most = self.free_pages().min(protection.pages_for(LONGEST_RECORD));
        match protection.pages_for(length).saturating_sub(most) {
            0 => Ok(()),
            pages_short => Err(NoRoom { pages_short }),
        }
    }

    /// Starts to write a record, or to replace it.
    ///
    /// # Panics
    /// If the store is not ready, or the key is 0.
    pub fn write(&mut self, key: Key, bytes: Vec<u8>, protection: Protection) -> Result<(), NoRoom> {
        assert!(self.is_ready() && key != LEDGER);
        self.check_room(bytes.len(), protection)?;
        self.begin_record(key, bytes, protection);
        Ok(())
    }

    /// Starts to remove a record, whole or ruined, if there is one.
    ///
    /// # Panics
    /// If the store is not ready.
    pub fn remove(&mut self, key: Key) {
        assert!(self.is_ready());
        if self.contains(key) {
            self.removals.push(key);
            (self.ledger_is_stale, self.is_working) = (true, true);
        }
    }

    /// Starts to remove all records, as one change. Afterwards the store is not new.
    ///
    /// # Panics
    /// If the store is not ready.
    pub fn clear(&mut self) {
        assert!(self.is_ready());
        self.removals = self.keys().collect();
        (self.ledger_is_stale, self.is_working) = (true, true);
    }

    /// Keeps the store off these addresses, in the first 32 KB, until they are released or it is opened again.
    /// This comes before the first change. It lets a save of another format be taken over bit by bit.
    pub fn reserve(&mut self, addresses: Range<usize>) {
        places_under(addresses).for_each(|place| self.space.set_reserved(place, true));
    }

    /// Gives back what [`Store::reserve`] was given.
    pub fn release(&mut self, addresses: Range<usize>) {
        places_under(addresses).for_each(|place| self.space.set_reserved(place, false));
    }

    /// Does all the work that is due, however long it takes.
    pub fn finish(&mut self, chip: &mut dyn Chip) {
        while self.step(chip) != Step::Idle {}
    }
}

fn places_under(addresses: Range<usize>) -> Range<Place> {
    (addresses.start / PAGE_BYTES) as Place..addresses.end.div_ceil(PAGE_BYTES) as Place
}
