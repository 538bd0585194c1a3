//! Finds the records on a chip. It reads every page's header, but checks only the pages that it may use.

use alloc::vec::Vec;

use crate::Chip;
use crate::index::{Entry, Index, LEDGER, ledger_lines};
use crate::page::{Glance, Header, Key, PAYLOAD_BYTES, Page, Payload, Place};
use crate::record::{ReadError, Record};
use crate::space::Space;

const KEYS: usize = Key::MAX as usize + 1;

/// Each key in order, with what [`Store::read`](crate::Store::read) would give for it.
pub type Contents = Vec<(Key, Result<Vec<u8>, ReadError>)>;

/// A page that its record lacks, worked out from the others.
pub struct Repair {
    pub header: Header,
    pub page: Page,
}

pub struct Scan {
    pub index: Index,
    pub contents: Contents,
    pub space: Space,
    pub repairs: Vec<Repair>,
    /// The highest of any whole page, or zero. A write that was cut short counts, or the next would mix with it.
    pub sequence: u32,
    /// The power went between a new record and the ledger.
    pub ledger_is_stale: bool,
}

/// A version of a record, with the payloads of its whole pages in their places.
struct Found {
    record: Record,
    payloads: Vec<Payload>,
}

struct Candidate {
    header: Header,
    place: Place,
}

impl Scan {
    pub fn of(chip: &mut dyn Chip) -> Self {
        let (index, contents, repairs) = Default::default();
        let space = Space::new(chip.kind());
        let mut scan = Self { index, contents, space, repairs, sequence: 0, ledger_is_stale: false };
        let mut candidates = scan.glance_at_all(chip).into_iter();

        let ledger = scan.latest_usable(chip, candidates.next().unwrap_or_default(), 0);
        let ledger_sequence = ledger.as_ref().map_or(0, |ledger| ledger.record.version.sequence);
        let lines = ledger.map(|ledger| scan.adopt(chip, ledger)).unwrap_or_default();
        let mut lines = ledger_lines(&lines).peekable();

        for (key, candidates) in (LEDGER + 1..=Key::MAX).zip(candidates) {
            let listed = lines.next_if(|&(listed, _)| listed == key).map(|(_, sequence)| sequence);
            // What is older than the ledger says was replaced or removed, and must not come back.
            if let Some(found) = scan.latest_usable(chip, candidates, listed.unwrap_or(ledger_sequence)) {
                scan.ledger_is_stale |= listed.is_none();
                let bytes = scan.adopt(chip, found);
                scan.contents.push((key, Ok(bytes)));
            } else if let Some(sequence) = listed {
                scan.index.insert(Entry { key, sequence, record: None });
                scan.contents.push((key, Err(ReadError::Ruined)));
            }
        }
        scan
    }

    /// The pages that may be ours, by key.
    fn glance_at_all(&mut self, chip: &mut dyn Chip) -> Vec<Vec<Candidate>> {
        let mut candidates: Vec<_> = core::iter::repeat_with(Vec::new).take(KEYS).collect();
        for place in self.space.places() {
            let glance = Glance::at(chip, place);
            if !self.space.is_flash || matches!(glance, Glance::Erased) {
                self.space.mark_writable(place);
            }
            if let Glance::Plausible(header) = glance {
                candidates[usize::from(header.version.key)].push(Candidate { header, place });
            }
        }
        candidates
    }

    /// The latest version, from `earliest` on, that has enough whole pages to be read.
    fn latest_usable(
        &mut self,
        chip: &mut dyn Chip,
        candidates: Vec<Candidate>,
        earliest: u32,
    ) -> Option<Found> {
        let sequences = || candidates.iter().map(|candidate| candidate.header.version.sequence);
        let mut latest = sequences().max();
        while let Some(sequence) = latest.filter(|&sequence| sequence >= earliest) {
            let pages = candidates.iter().filter(|candidate| candidate.header.version.sequence == sequence);
            if let Some(found) = self.gather(chip, pages).filter(|found| found.record.can_be_read()) {
                return Some(found);
            }
            latest = sequences().filter(|&other| other < sequence).max();
        }
        None
    }

    /// Puts the whole pages of one version together. A page that was being moved may be there twice.
    fn gather<'a>(
        &mut self,
        chip: &mut dyn Chip,
        pages: impl Iterator<Item = &'a Candidate>,
    ) -> Option<Found> {
        let mut found = None;
        for &Candidate { header: Header { version, index }, place } in pages {
            let page = Page::read(chip, place);
            if !page.is_whole() {
                continue;
            }
            if version.sequence >= self.sequence {
                self.sequence = version.sequence;
                self.space.go_on_after(place);
            }
            let Found { record, payloads } = found.get_or_insert_with(|| {
                let record = Record::without_pages(version);
                Found { payloads: alloc::vec![[0; PAYLOAD_BYTES]; record.places.len()], record }
            });
            let index = usize::from(index);
            if record.version == version && record.places.get(index) == Some(&None) {
                record.places[index] = Some(place);
                payloads[index].copy_from_slice(page.payload());
            }
        }
        found
    }

    /// Gives the record's contents.
    fn adopt(&mut self, chip: &mut dyn Chip, Found { record, mut payloads }: Found) -> Vec<u8> {
        for (index, place) in record.places.iter().enumerate() {
            if let Some(place) = *place {
                self.space.occupy(place, record.version.key);
            } else if let Some(page) = record.rebuild_page(chip, index) {
                payloads[index].copy_from_slice(page.payload());
                self.repairs.push(Repair { header: record.header(index), page });
            }
        }
        let mut bytes = payloads.into_flattened();
        bytes.truncate(record.version.length.into());
        self.index.insert(record.into());
        bytes
    }
}
