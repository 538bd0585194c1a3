//! Takes over a format 1 save in place, while the player plays.
//!
//! All of it is read into the profile at once, and the store is kept off the bytes that it came from. A note in
//! the store lists the parts that are left. Each part's records are written, then the note is written without
//! it, and only then is its room given to the store. Once the store has been written to, nothing but that note
//! leads back to format 1.

mod convert;
mod frozen;
mod read;

use alloc::vec::Vec;
use core::ops::Range;

pub use frozen::released_place;
use save::{Chip, PAGE_BYTES, ReadError, Store};

use super::encoding::Fault;
use super::record_id::{MIGRATION_KEY, RecordId};
use super::{Profile, RecordKind};
use crate::level::LevelList;
use crate::save::Slot;

/// More than the fullest save needs to grow by, and to hold its largest record in both forms.
const WORKING_PAGES: usize = 200;

/// A slot of format 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Record(Slot),
    Replay(usize),
}

impl Origin {
    /// Its bit in the note.
    fn bit(self) -> u64 {
        match self {
            Self::Record(slot) => 1 << slot.index(),
            Self::Replay(slot) => 1 << (32 + slot),
        }
    }
}

/// A part of format 1 that is left.
pub(super) struct Source {
    origin: Origin,
    addresses: Range<usize>,
    /// Those that take something from it.
    records: Vec<RecordId>,
    /// It stays where it is until the player has been told.
    fault: Option<Fault>,
    /// Its records found no room. It is read again at the next start.
    is_put_off: bool,
}

impl Source {
    pub fn kind(&self) -> RecordKind {
        self.records.first().map_or(RecordKind::Bookkeeping, |id| id.kind())
    }

    pub fn feeds(&self, id: RecordId) -> bool {
        self.records.contains(&id)
    }
}

#[derive(Default)]
pub(super) struct Migration {
    /// In the order in which they are taken over.
    sources: Vec<Source>,
    is_noted: bool,
}

impl Migration {
    /// Reads what is left of format 1 into the profile.
    pub fn open(store: &mut Store, chip: &mut dyn Chip, profile: &mut Profile, sets: LevelList) -> Self {
        let left = match store.read(chip, MIGRATION_KEY).map(<[u8; 8]>::try_from) {
            Ok(Ok(note)) => Some(u64::from_le_bytes(note)),
            Err(ReadError::Absent) if store.is_new() => None,
            Err(ReadError::Absent) => return Self::default(),
            _ => return Self { sources: alloc::vec![read::lost_note()], is_noted: true },
        };
        let mut sources = read::sources(chip, profile, sets, left);
        sources.iter().for_each(|source| store.reserve(source.addresses.clone()));
        // Where there is room, the spare copy goes on guarding a record against damage until it has moved.
        for source in sources.iter_mut().filter(|source| source.fault.is_none()) {
            if let Origin::Record(slot) = source.origin
                && store.free_pages() >= WORKING_PAGES + slot.copy_size().div_ceil(PAGE_BYTES)
            {
                source.addresses = read::both_copies(slot);
                store.reserve(source.addresses.clone());
            }
        }
        Self { sources, is_noted: left.is_some() }
    }

    /// Whether the first note has yet to be written. It must come before any other record.
    pub fn is_unnoted(&self) -> bool {
        !self.is_noted && !self.sources.is_empty()
    }

    fn readable(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| source.fault.is_none())
    }

    pub fn next(&self) -> Option<Origin> {
        self.readable().find(|source| !source.is_put_off).map(|source| source.origin)
    }

    pub fn origin_of(&self, id: RecordId) -> Option<Origin> {
        self.readable().find(|source| source.feeds(id)).map(|source| source.origin)
    }

    pub fn records_from(&self, origin: Origin) -> &[RecordId] {
        self.sources.iter().find(|source| source.origin == origin).map_or(&[], |source| &source.records)
    }

    pub fn faults(&self) -> impl Iterator<Item = (&Source, Fault)> {
        self.sources.iter().filter_map(|source| Some((source, source.fault?)))
    }

    /// Lets go of the parts that have this fault.
    pub fn give_up(&mut self, fault: Fault) {
        self.sources.iter_mut().for_each(|source| _ = source.fault.take_if(|found| *found == fault));
    }

    pub fn put_off(&mut self, origin: Origin) {
        self.sources.iter_mut().for_each(|source| source.is_put_off |= source.origin == origin);
    }

    /// Nothing if no other part is left.
    pub fn note_without(&self, done: Option<Origin>) -> Option<Vec<u8>> {
        let left = self.sources.iter().map(|source| source.origin).filter(|&origin| Some(origin) != done);
        left.map(Origin::bit).reduce(|bits, bit| bits | bit).map(|bits| bits.to_le_bytes().into())
    }

    pub fn note_written(&mut self, store: &mut Store, done: Option<Origin>) {
        self.is_noted = true;
        let done = self.sources.extract_if(.., |source| Some(source.origin) == done);
        done.for_each(|source| store.release(source.addresses));
    }

    /// The store has been cleared, and the note with it.
    pub fn abandon(&mut self, store: &mut Store) {
        self.sources.drain(..).for_each(|source| store.release(source.addresses));
    }
}
