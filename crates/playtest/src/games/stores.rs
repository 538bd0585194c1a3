//! Saves in format 2 that no play leads to: damaged, forged, crowded or well worn.

use logic::Rng;
use logic::profile::ModeId;
use save::{ChipKind, Key, PAGE_BYTES, Protection, Store};

use super::profiles::{chip_with, sram_of};
use super::saves::Sram;

/// The record of the options. `docs/saves.md` lists all the keys.
pub const OPTIONS: Key = 1;
/// The record of the lessons seen and the rivals beaten.
pub const MILESTONES: Key = 3;
/// No record of this ROM's has these keys, or the next.
const UNKNOWN: [Key; 3] = [60, 61, 62];
const SCRATCH: Key = 63;

/// The key of a mode's score tables.
pub fn scores_of(mode: ModeId) -> Key {
    64 + 4 * mode.number
}

/// The key of a mode's waiting game.
pub fn game_of(mode: ModeId) -> Key {
    scores_of(mode) + 1
}

/// Its bytes, from any chip. Nothing if it is missing or ruined.
pub fn record(save: &[u8], key: Key) -> Option<Vec<u8>> {
    let mut chip = chip_with(save);
    Store::open(&mut chip).read(&mut chip, key).ok()
}

/// With these bytes under the key, and a good checksum, whatever they mean.
pub fn with_record(sram: &Sram, key: Key, bytes: Vec<u8>) -> Sram {
    let mut chip = chip_with(sram);
    let mut store = Store::open(&mut chip);
    store.write(key, bytes, Protection::Parity).expect("the store has room");
    store.finish(&mut chip);
    sram_of(&chip)
}

/// With this record as a later version might write it.
pub fn from_the_future(sram: &Sram, key: Key) -> Sram {
    with_record(sram, key, vec![u8::MAX, 7])
}

/// With a byte wrong in every page of this record.
pub fn damaged(sram: &Sram, key: Key) -> Sram {
    const KEY_IN_PAGE: usize = 8;
    let mut sram = *sram;
    for page in sram.chunks_mut(PAGE_BYTES).filter(|page| page[KEY_IN_PAGE] == key) {
        page[PAGE_BYTES / 2] ^= 1;
    }
    sram
}

/// With a later version's records in all but so many of the free pages.
pub fn crowded(sram: &Sram, pages_left: usize) -> Sram {
    let mut chip = chip_with(sram);
    let mut store = Store::open(&mut chip);
    for (parts_left, key) in (1..=UNKNOWN.len()).rev().zip(UNKNOWN) {
        let pages = (store.free_pages() - pages_left) / parts_left;
        let mut lengths = (0..save::LONGEST_RECORD).rev();
        let length = lengths.find(|&length| Protection::Checksum.pages_for(length) == pages);
        let bytes = vec![0; length.expect("a record can have that many pages")];
        store.write(key, bytes, Protection::Checksum).expect("those pages are free");
        store.finish(&mut chip);
    }
    sram_of(&chip)
}

/// The same records after long play, when flash has to erase in order to go on. Anything else stays as it is.
pub(crate) fn worn(save: &[u8]) -> Vec<u8> {
    let mut chip = chip_with(save);
    let (mut store, mut rng) = (Store::open(&mut chip), Rng::new(1));
    let is_foreign = store.is_new() && save.iter().any(|&byte| byte != 0xFF);
    if save.len() > ChipKind::Sram.bytes() && !is_foreign {
        while chip.erases().iter().sum::<u32>() < 4 {
            let bytes = (0..200).map(|_| rng.next_u32() as u8).collect();
            store.write(SCRATCH, bytes, Protection::Parity).expect("the store has room");
            store.finish(&mut chip);
        }
        store.remove(SCRATCH);
        store.finish(&mut chip);
    }
    chip.image().to_vec()
}
