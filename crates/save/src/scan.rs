//! Finds the records on a chip. It reads every page's header, but checks only the pages that it may use.

use alloc::vec::Vec;

use crate::Chip;
use crate::index::{Entry, Index, LEDGER, ledger_lines};
use crate::page::{Glance, Header, Key, Page, Place};
use crate::record::Record;
use crate::space::Space;

const KEYS: usize = Key::MAX as usize + 1;

/// A page that its record lacks, worked out from the others.
pub struct Repair {
    pub header: Header,
    pub page: Page,
}

pub struct Scan {
    pub index: Index,
    pub space: Space,
    pub repairs: Vec<Repair>,
    /// The highest of any whole page, or zero. A write that was cut short counts, or the next would mix with it.
    pub sequence: u32,
    /// The power went between a new record and the ledger.
    pub ledger_is_stale: bool,
}

struct Candidate {
    header: Header,
    place: Place,
}

impl Scan {
    pub fn of(chip: &mut dyn Chip) -> Self {
        let (index, repairs) = Default::default();
        let mut scan =
            Self { index, space: Space::new(chip.kind()), repairs, sequence: 0, ledger_is_stale: false };
        let mut candidates = scan.glance_at_all(chip).into_iter();

        let ledger = scan.latest_usable(chip, candidates.next().unwrap_or_default(), 0);
        let ledger_sequence = ledger.as_ref().map_or(0, |ledger| ledger.version.sequence);
        let lines = ledger.as_ref().and_then(|ledger| ledger.read(chip).ok()).unwrap_or_default();
        let mut lines = ledger_lines(&lines).peekable();
        ledger.into_iter().for_each(|ledger| scan.adopt(chip, ledger));

        for (key, candidates) in (LEDGER + 1..=Key::MAX).zip(candidates) {
            let listed = lines.next_if(|&(listed, _)| listed == key).map(|(_, sequence)| sequence);
            // What is older than the ledger says was replaced or removed, and must not come back.
            if let Some(record) = scan.latest_usable(chip, candidates, listed.unwrap_or(ledger_sequence)) {
                scan.ledger_is_stale |= listed.is_none();
                scan.adopt(chip, record);
            } else if let Some(sequence) = listed {
                scan.index.insert(Entry { key, sequence, record: None });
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
    ) -> Option<Record> {
        let sequences = || candidates.iter().map(|candidate| candidate.header.version.sequence);
        let mut latest = sequences().max();
        while let Some(sequence) = latest.filter(|&sequence| sequence >= earliest) {
            let pages = candidates.iter().filter(|candidate| candidate.header.version.sequence == sequence);
            let record = self.gather(chip, pages);
            if record.as_ref().is_some_and(|it| it.missing_pages() <= it.version.protection.spare_pages()) {
                return record;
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
    ) -> Option<Record> {
        let mut record = None;
        for &Candidate { header: Header { version, index }, place } in pages {
            if !Page::read(chip, place).is_whole() {
                continue;
            }
            if version.sequence >= self.sequence {
                self.sequence = version.sequence;
                self.space.go_on_after(place);
            }
            let record = record.get_or_insert_with(|| Record::without_pages(version));
            if let Some(slot) =
                record.places.get_mut(usize::from(index)).filter(|_| record.version == version)
            {
                slot.get_or_insert(place);
            }
        }
        record
    }

    fn adopt(&mut self, chip: &mut dyn Chip, record: Record) {
        for (index, place) in record.places.iter().enumerate() {
            match *place {
                Some(place) => self.space.occupy(place, record.version.key),
                None => {
                    let page = record.rebuild_page(chip, index);
                    self.repairs.extend(page.map(|page| Repair { header: record.header(index), page }));
                }
            }
        }
        self.index.insert(record.into());
    }
}
