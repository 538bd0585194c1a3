//! The records that the store has, and the ledger, in which it lists them on the chip.
//!
//! Old pages stay until their room is needed, so pages alone cannot tell whether a record was removed, nor
//! whether one is missing. The ledger is a record that is written whenever a key comes or goes.

use alloc::vec::Vec;

use crate::page::{Key, Place, Protection};
use crate::record::Record;

pub const LEDGER: Key = 0;
/// A key, and the sequence number that its record had.
const LINE_BYTES: usize = 5;

pub struct Entry {
    pub key: Key,
    pub sequence: u32,
    /// Nothing if it is ruined.
    pub record: Option<Record>,
}

impl From<Record> for Entry {
    fn from(record: Record) -> Self {
        Self { key: record.version.key, sequence: record.version.sequence, record: Some(record) }
    }
}

/// In the order of their keys.
#[derive(Default)]
pub struct Index(Vec<Entry>);

impl Index {
    fn search(&self, key: Key) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |entry| entry.key)
    }

    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.search(key).ok().map(|at| &self.0[at])
    }

    pub fn record_mut(&mut self, key: Key) -> Option<&mut Record> {
        self.search(key).ok().and_then(|at| self.0[at].record.as_mut())
    }

    /// The pages that a key's record has.
    pub fn pages(&self, key: Key) -> usize {
        self.get(key).and_then(|entry| entry.record.as_ref()).map_or(0, |record| record.places.len())
    }

    /// Where every record lies, the ledger too.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        let records = self.0.iter().filter_map(|entry| entry.record.as_ref());
        records.flat_map(|record| record.places.iter().copied().flatten())
    }

    /// Without the ledger.
    pub fn entries(&self) -> &[Entry] {
        &self.0[usize::from(self.0.first().is_some_and(|entry| entry.key == LEDGER))..]
    }

    /// Gives the entry that it replaces.
    pub fn insert(&mut self, entry: Entry) -> Option<Entry> {
        match self.search(entry.key) {
            Ok(at) => Some(core::mem::replace(&mut self.0[at], entry)),
            Err(at) => {
                self.0.insert(at, entry);
                None
            }
        }
    }

    pub fn remove(&mut self, key: Key) -> Option<Entry> {
        self.search(key).ok().map(|at| self.0.remove(at))
    }

    /// The ledger's contents. `leaving_out` is in order too.
    pub fn to_ledger(&self, leaving_out: &[Key]) -> Vec<u8> {
        let mut leaving_out = leaving_out.iter().peekable();
        let listed = self.entries().iter().filter(|entry| leaving_out.next_if_eq(&&entry.key).is_none());
        let mut lines: Vec<[u8; LINE_BYTES]> = Vec::with_capacity(self.0.len());
        lines.extend(listed.map(|entry| {
            let [a, b, c, d] = entry.sequence.to_le_bytes();
            [entry.key, a, b, c, d]
        }));
        lines.into_flattened()
    }
}

pub fn ledger_pages(keys: usize) -> usize {
    Protection::Parity.pages_for(keys * LINE_BYTES)
}

pub fn ledger_lines(ledger: &[u8]) -> impl Iterator<Item = (Key, u32)> {
    ledger.as_chunks::<LINE_BYTES>().0.iter().map(|&[key, sequence @ ..]| (key, u32::from_le_bytes(sequence)))
}
