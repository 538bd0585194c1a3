//! Reads format 1 with the released reader, and notes where each part lies.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Range;

use save::Chip;

use super::convert::{self, Converter};
use super::{Origin, Source};
use crate::level::LevelList;
use crate::profile::Profile;
use crate::profile::encoding::Fault;
use crate::replay::Shelf;
use crate::save::{self as format_1, Memory, Record, Slot, SlotSet, Solo, WORKSHOP_SLOTS};

struct ReadOnly<'a>(RefCell<&'a mut dyn Chip>);

impl Memory for ReadOnly<'_> {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        self.0.borrow_mut().read(address, bytes);
    }

    fn write(&mut self, _: usize, _: &[u8]) {
        unreachable!("loading never writes");
    }
}

struct Reader<'a> {
    memory: ReadOnly<'a>,
    store: format_1::Store,
    converter: Converter<'a>,
    /// The note of a migration that has begun. What it does not list may have been written over.
    left: Option<u64>,
    sources: Vec<Source>,
}

/// Records grow as they move, and each needs room for both of its forms at once. So the largest go first.
#[inline(never)] // The released reader needs much of the console's stack.
pub fn sources(
    chip: &mut dyn Chip,
    profile: &mut Profile,
    sets: LevelList,
    left: Option<u64>,
) -> Vec<Source> {
    let mut reader = Reader {
        memory: ReadOnly(RefCell::new(chip)),
        store: format_1::Store::default(),
        converter: Converter::new(profile, sets),
        left,
        sources: Vec::new(),
    };
    if left.is_none() {
        reader.store.open(&reader.memory);
    }
    reader.read(Slot::Ledger, |_, _: SlotSet| {});
    reader.read_replays();
    reader.read(Slot::Records, Converter::records);
    reader.read(Slot::PressRecords, Converter::records);
    reader.read(Slot::Journey, Converter::journey);
    reader.read(Slot::PressGame, Converter::press_game);
    reader.read(Slot::CartloadGame, Converter::cartload_game);
    reader.read(Slot::SeasonsGame, Converter::seasons_game);
    reader.read(Slot::OvergrowthGame, Converter::overgrowth_game);
    reader.read(Slot::RiddleGame, Converter::riddle_game);
    for slot in 0..WORKSHOP_SLOTS {
        reader.read(Slot::Workshop(slot as u8), |it, made: Option<format_1::Made>| {
            it.profile.workshop[slot].value = made.map(Into::into)
        });
    }
    reader.read(Slot::Draft, |it, draft: Option<format_1::Draft>| {
        it.profile.draft.value = draft.map(Into::into)
    });
    reader.read(Slot::Tallies, |it, tallies| it.profile.tallies.value = tallies);
    reader.read(Slot::Options, |it, options| it.profile.options.value = options);
    reader.read(Slot::Choices, Converter::choices);
    reader.sources
}

pub fn both_copies(slot: Slot) -> Range<usize> {
    slot.address(0)..slot.address(1) + slot.copy_size()
}

/// Stands for whatever a ruined note listed.
pub fn lost_note() -> Source {
    let origin = Origin::Record(Slot::Ledger);
    Source { origin, addresses: 0..0, records: Vec::new(), fault: Some(Fault::Lost), is_put_off: false }
}

impl<'a> Reader<'a> {
    fn is_left(&self, origin: Origin) -> bool {
        self.left.is_none_or(|left| left & origin.bit() != 0)
    }

    #[inline(never)] // Inlined, all the records would be on the console's stack at once.
    fn read<T: Record>(&mut self, slot: Slot, convert: impl FnOnce(&mut Converter<'a>, T)) {
        let origin = Origin::Record(slot);
        if !self.is_left(origin) {
            return;
        }
        // A game is not lost for naming a level that this ROM lacks.
        let (addresses, fault) = match self.store.load(&self.memory, slot, |_| true) {
            Some(value) => {
                convert(&mut self.converter, value);
                let start = slot.address(self.store.copy_in_use(slot));
                (start..start + slot.copy_size(), None)
            }
            None if self.store.troubles.newer.contains(slot) => (both_copies(slot), Some(Fault::Newer)),
            None if slot == Slot::Ledger => return,
            None if self.store.troubles.lost.contains(slot) || self.left.is_some() => {
                (0..0, Some(Fault::Lost))
            }
            None => return,
        };
        let records = convert::records_from(slot);
        self.sources.push(Source { origin, addresses, records, fault, is_put_off: false });
    }

    #[inline(never)]
    fn read_replays(&mut self) {
        let mut shelf = Shelf::default();
        shelf.load_some(&self.memory, |slot| self.is_left(Origin::Replay(slot)));
        for solo in [Solo::Overgrowth, Solo::Cartload, Solo::Seasons, Solo::Riddles, Solo::Press] {
            for shelved in shelf.replays_of(solo) {
                let mut tape = vec![0; shelved.tape.len()];
                self.memory.read(shelved.tape.start, &mut tape);
                self.sources.push(Source {
                    origin: Origin::Replay(shelved.slot),
                    addresses: shelved.start..shelved.tape.end,
                    records: self.converter.replay(shelved.label, tape),
                    fault: None,
                    is_put_off: false,
                });
            }
        }
    }
}
