//! The Workshop's slots in a save file, read and written by the console's own code.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use formats::Error;
use logic::save::{Draft, Made, SAVE_BYTES, Slot, Store, WORKSHOP_SLOTS, has_any_record};

/// Some emulators and flash carts pad a save to this size.
const PADDED_BYTES: usize = 2 * SAVE_BYTES;

/// What a slot holds.
pub enum Held {
    Nothing,
    Round(Made),
    Damaged,
    Newer,
}

pub struct SaveFile<'a> {
    path: &'a Path,
    memory: [u8; SAVE_BYTES],
    padding: Vec<u8>,
    store: Store,
    pub slots: [Held; WORKSHOP_SLOTS],
}

impl<'a> SaveFile<'a> {
    pub fn read(path: &'a Path) -> Result<Self, Error> {
        Self::read_from(&File::open(path).map_err(|why| Error::cannot("read", path, why))?, path)
    }

    /// Reads a file that is open already. `path` is only for messages.
    pub fn read_from(file: &File, path: &'a Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        file.take(PADDED_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|why| Error::cannot("read", path, why))?;
        let Some((memory, padding)) =
            bytes.split_first_chunk().filter(|(_, rest)| [0, SAVE_BYTES].contains(&rest.len()))
        else {
            let size =
                if bytes.len() > PADDED_BYTES { "more".into() } else { format!("{} bytes", bytes.len()) };
            return Err(Error::in_file(path, format!("a save file has 32 KB or 64 KB, and this has {size}")));
        };
        // The game writes nothing until there is something to keep, so its save may still be erased memory.
        if !has_any_record(memory) && bytes.iter().any(|&byte| byte != 0xFF) {
            return Err(Error::in_file(
                path,
                "it is not a Boughfall save: it holds none of the game's records",
            ));
        }
        let mut store = Store::default();
        store.open(memory);
        let slots = std::array::from_fn(|index| {
            let slot = Slot::Workshop(index as u8);
            match store.load::<Option<Made>>(memory, slot, |_| true).flatten() {
                Some(made) => Held::Round(made),
                None if store.troubles.newer.contains(slot) => Held::Newer,
                None if store.troubles.lost.contains(slot) => Held::Damaged,
                None => Held::Nothing,
            }
        });
        Ok(Self { path, memory: *memory, padding: padding.to_vec(), store, slots })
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

    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.memory[..], &self.padding].concat()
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
