//! The store's work, a step at a time: writing pages, and on flash, emptying sectors and erasing them.

use alloc::vec::Vec;

use super::Store;
use crate::Chip;
use crate::index::{Entry, LEDGER};
use crate::page::{Key, Page, Place, Protection, Version};
use crate::page_set::SECTOR_PAGES;
use crate::space::{SECTORS, Stream};
use crate::writer::{PageWriter, Progress, RecordWriter};

/// With fewer erased pages, a write waits for more: emptying a sector needs some too.
const FEWEST_ERASED: usize = 2 * SECTOR_PAGES;
/// Between writes, sectors are erased until there are this many, so that a write seldom waits.
const ENOUGH_ERASED: usize = 3 * SECTOR_PAGES;
/// Once in so many writes, the next sector in turn is emptied. Records that never change would otherwise spare
/// their sectors, and leave all the wear to the others.
const WRITES_PER_LEVELLING: u32 = 128;
/// A chip counts as broken after this many erases with no page written.
const MOST_FRUITLESS_ERASES: u8 = 8;

/// What a step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// There is nothing to do.
    Idle,
    /// There may be more to do, and another step can follow at once.
    Worked,
    /// Flash is erasing, so another step in this frame is of no use.
    Waiting,
}

/// A page on its way to the chip.
pub(super) struct Transfer {
    writer: PageWriter,
    purpose: Purpose,
}

#[derive(Clone, Copy)]
enum Purpose {
    /// The next page of the record that is being written.
    Write,
    /// The last of the repairs.
    Repair,
    /// Out of a sector that is to be erased.
    Move { from: Place, key: Key },
}

/// The winning back of dead pages on flash.
#[derive(Default)]
pub(super) struct Collection {
    /// The sector that is being emptied, and then erased.
    sector: Option<usize>,
    is_erasing: bool,
    to_level: Option<usize>,
    fruitless_erases: u8,
}

impl Collection {
    pub(super) fn is_erasing(&self) -> bool {
        self.is_erasing
    }
}

impl Store {
    /// Does a little of the work that is due: at most a page of SRAM, or a few bytes of flash. It never waits.
    pub fn step(&mut self, chip: &mut dyn Chip) -> Step {
        if self.is_busy(chip) {
            return Step::Waiting;
        }
        if core::mem::take(&mut self.collection.is_erasing) {
            self.collection.sector.take().into_iter().for_each(|sector| self.space.mark_erased(sector));
        } else if self.transfer.is_some() {
            self.go_on_with_transfer(chip);
        } else if !self.is_working {
            return Step::Idle;
        } else {
            let has_worked = self.collect(chip, FEWEST_ERASED)
                || self.go_on_with_change(chip)
                || self.collect(chip, ENOUGH_ERASED);
            self.is_working &= has_worked;
        }
        Step::Worked
    }

    pub(super) fn begin_record(&mut self, key: Key, bytes: Vec<u8>, protection: Protection) {
        self.sequence = self.sequence.saturating_add(1);
        if self.sequence.is_multiple_of(WRITES_PER_LEVELLING) {
            self.collection.to_level = Some((self.sequence / WRITES_PER_LEVELLING) as usize % SECTORS);
        }
        let version = Version { sequence: self.sequence, key, length: bytes.len() as u16, protection };
        (self.writer, self.is_working) = (Some(RecordWriter::new(version, bytes)), true);
    }

    /// Says whether there was anything to do.
    fn go_on_with_change(&mut self, chip: &mut dyn Chip) -> bool {
        if let Some(repair) = self.repairs.last() {
            self.begin_transfer(chip, repair.page.clone(), Purpose::Repair);
        } else if let Some(writer) = &mut self.writer {
            match writer.next_page() {
                Some(page) => self.begin_transfer(chip, page, Purpose::Write),
                None => self.commit(),
            }
        } else if self.ledger_is_stale {
            self.begin_record(LEDGER, self.index.to_ledger(&self.removals), Protection::Parity);
        } else if let Some(key) = self.removals.pop() {
            self.forget(key);
        } else {
            return false;
        }
        true
    }

    /// All of the record's pages have read back, so those that it replaces are dead.
    fn commit(&mut self) {
        let Some(RecordWriter { record, .. }) = self.writer.take() else { return };
        let key = record.version.key;
        let replaced = self.index.insert(record.into());
        self.ledger_is_stale = key != LEDGER && (self.ledger_is_stale || replaced.is_none());
        self.vacate(replaced);
    }

    /// The ledger on the chip no longer lists it.
    fn forget(&mut self, key: Key) {
        let entry = self.index.remove(key);
        self.vacate(entry);
    }

    fn vacate(&mut self, entry: Option<Entry>) {
        let places = entry.and_then(|entry| entry.record).map(|record| record.places).unwrap_or_default();
        places.into_iter().flatten().for_each(|place| self.space.vacate(place));
    }

    fn begin_transfer(&mut self, chip: &mut dyn Chip, page: Page, purpose: Purpose) {
        self.transfer = Some(Transfer { writer: PageWriter::new(page), purpose });
        self.go_on_with_transfer(chip);
    }

    fn go_on_with_transfer(&mut self, chip: &mut dyn Chip) {
        let Some(Transfer { writer, purpose }) = &mut self.transfer else { return };
        let purpose = *purpose;
        let stream = if matches!(purpose, Purpose::Move { .. }) { Stream::Moved } else { Stream::New };
        match writer.step(chip, &mut self.space, stream) {
            Progress::Unfinished => {}
            Progress::Written(place) => {
                (self.transfer, self.collection.fruitless_erases) = (None, 0);
                self.note_written(purpose, place);
            }
            // Pages that looked erased were not. Only a sector with nothing to move can help now.
            Progress::OutOfPages => match self.space.best_to_erase() {
                Some(sector) => self.erase(chip, sector),
                None => self.give_up(),
            },
            Progress::Failed => self.give_up(),
        }
    }

    fn note_written(&mut self, purpose: Purpose, place: Place) {
        let (key, slot) = match purpose {
            Purpose::Write => {
                let Some(RecordWriter { record, pages_given, .. }) = &mut self.writer else { return };
                (record.version.key, record.places.get_mut(*pages_given - 1))
            }
            Purpose::Repair => {
                let Some(header) = self.repairs.pop().map(|repair| repair.header) else { return };
                let record = self.index.record_mut(header.version.key);
                (header.version.key, record.and_then(|it| it.places.get_mut(usize::from(header.index))))
            }
            Purpose::Move { from, key } => {
                self.space.vacate(from);
                let unfinished = self.writer.as_mut().map(|writer| &mut writer.record);
                let records = self.index.record_mut(key).into_iter().chain(unfinished);
                (key, records.flat_map(|record| &mut record.places).find(|slot| **slot == Some(from)))
            }
        };
        if let Some(slot) = slot {
            *slot = Some(place);
            self.space.occupy(place, key);
        }
    }

    /// Works towards having `wanted` erased pages, and says whether there was anything to do.
    fn collect(&mut self, chip: &mut dyn Chip, wanted: usize) -> bool {
        if !self.space.is_flash || self.space.writable_pages() >= wanted {
            return false;
        }
        let Some(sector) = self.collection.sector else {
            let to_level = self.collection.to_level.take().filter(|&it| self.space.is_worth_levelling(it));
            self.collection.sector = to_level.or_else(|| self.space.best_to_erase());
            return self.collection.sector.inspect(|&sector| self.space.close(sector)).is_some();
        };
        match self.space.first_used_in(sector) {
            Some((from, key)) => {
                let page = Page::read(chip, from);
                self.begin_transfer(chip, page, Purpose::Move { from, key });
            }
            None => self.erase(chip, sector),
        }
        true
    }

    fn erase(&mut self, chip: &mut dyn Chip, sector: usize) {
        if self.collection.fruitless_erases == MOST_FRUITLESS_ERASES {
            return self.give_up();
        }
        self.collection.fruitless_erases += 1;
        (self.collection.sector, self.collection.is_erasing) = (Some(sector), true);
        chip.begin_erase(sector);
    }

    /// The records stay as they were, and the next change tries the chip again.
    fn give_up(&mut self) {
        let unfinished = self.writer.take().map(|writer| writer.record.into());
        self.vacate(unfinished);
        let removals = core::mem::take(&mut self.removals);
        if !self.ledger_is_stale {
            removals.into_iter().for_each(|key| self.forget(key));
        }
        (self.transfer, self.collection) = (None, Collection::default());
        (self.is_working, self.has_failed) = (false, true);
    }
}
