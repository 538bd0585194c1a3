//! The Workshop's slots in a save file, read and written by the console's own code.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use formats::Error;
use logic::save::{Draft, Made, SAVE_BYTES, Slot, Store, WORKSHOP_SLOTS, has_any_record};

/// As large as a ROM can be. Emulators pad a save to far less, and a device may never end.
const MAX_MEGABYTES: usize = 32;
/// Room for what an emulator adds to the end of a save, such as the state of a clock.
const MAX_TRAILER_BYTES: usize = 512;
/// What memory holds before it is written, and what emulators fill up a short file with.
const ERASED: u8 = 0xFF;

/// What a slot holds.
pub enum Held {
    Nothing,
    Round(Made),
    Damaged,
    Newer,
}

pub struct SaveFile<'a> {
    path: &'a Path,
    /// The file as it was read, of any size.
    bytes: Vec<u8>,
    memory: [u8; SAVE_BYTES],
    store: Store,
    pub slots: [Held; WORKSHOP_SLOTS],
}

impl<'a> SaveFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Error> {
        Self::read_from(&File::open(path).map_err(|why| Error::cannot("read", path, why))?, path)
    }

    /// Reads a file that is open already. `path` is only for messages.
    pub fn read_from(file: &File, path: &'a Path) -> Result<Self, Error> {
        const MAX_BYTES: usize = MAX_MEGABYTES << 20;
        let refusal = |reason: &str| Error::in_file(path, format!("it is not a Boughfall save: {reason}"));
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|why| Error::cannot("read", path, why))?;
        if bytes.len() > MAX_BYTES {
            return Err(refusal(&format!("it is larger than {MAX_MEGABYTES} MB")));
        }
        let memory = std::array::from_fn(|address| bytes.get(address).copied().unwrap_or(ERASED));
        // The game writes nothing until there is something to keep, so its save may still be blank.
        if !has_any_record(&memory) && !is_blank(&bytes) {
            return Err(refusal("it holds none of the game's records"));
        }
        let mut store = Store::default();
        store.open(&memory);
        let slots = std::array::from_fn(|index| {
            let slot = Slot::Workshop(index as u8);
            match store.load::<Option<Made>>(&memory, slot, |_| true).flatten() {
                Some(made) => Held::Round(made),
                None if store.troubles.newer.contains(slot) => Held::Newer,
                None if store.troubles.lost.contains(slot) => Held::Damaged,
                None => Held::Nothing,
            }
        });
        Ok(Self { path, bytes, memory, store, slots })
    }

    /// Puts a round in the first free slot, and gives its index.
    pub fn add(&mut self, made: Made) -> Result<usize, Error> {
        let index = self.free_slot()?;
        self.store.begin(Slot::Workshop(index as u8), &Some(made));
        while self.store.is_busy() {
            self.store.step(&mut self.memory);
        }
        Ok(index)
    }

    /// Of the size that the file had, unless that is too short for what it now holds.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (stored, missing) = self.memory.split_at(self.bytes.len().min(SAVE_BYTES));
        if missing.iter().all(|&byte| byte == ERASED) {
            [stored, &self.bytes[stored.len()..]].concat()
        } else {
            self.memory.into()
        }
    }

    /// Not the one that a draft is meant for: keeping the draft would write over the new round.
    fn free_slot(&mut self) -> Result<usize, Error> {
        let draft = self.store.load::<Option<Draft>>(&self.memory, Slot::Draft, |_| true).flatten();
        let drafted = draft.map(|draft| usize::from(draft.slot));
        let is_empty = |&index: &usize| matches!(self.slots[index], Held::Nothing);
        (0..WORKSHOP_SLOTS).filter(is_empty).find(|&index| Some(index) != drafted).ok_or_else(|| {
            let cause = match drafted.filter(is_empty) {
                Some(index) => format!("the Workshop is full: its last slot, {}, has a draft", index + 1),
                None => format!("the Workshop's {WORKSHOP_SLOTS} slots are full: empty one in the game"),
            };
            Error::in_file(self.path, cause)
        })
    }
}

/// The padding counts too: a disc image, or another game's larger save, may be blank for its first 32 KB.
fn is_blank(bytes: &[u8]) -> bool {
    let before_trailer = bytes.len().saturating_sub(MAX_TRAILER_BYTES).max(SAVE_BYTES);
    bytes.iter().take(before_trailer).all(|byte| [0, ERASED].contains(byte))
}
