//! A store on a model chip, and what the tests do to it.

use std::collections::BTreeMap;

use boughfall_save::{ChipKind, Key, Model, NoRoom, Protection, ReadError, Store};

pub type Contents = BTreeMap<Key, Result<Vec<u8>, ReadError>>;

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Write { key: Key, length: usize, seed: u32, protection: Protection },
    Remove(Key),
    Clear,
}

pub fn write(key: Key, length: usize, seed: u32) -> Change {
    Change::Write { key, length, seed, protection: Protection::Parity }
}

pub fn write_unprotected(key: Key, length: usize, seed: u32) -> Change {
    Change::Write { key, length, seed, protection: Protection::Checksum }
}

pub fn noise(length: usize, seed: u32) -> Vec<u8> {
    let next = |state: &u32| Some(state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453));
    std::iter::successors(Some(seed), next).skip(1).take(length).map(|state| (state >> 24) as u8).collect()
}

impl Change {
    /// What a plain map would hold afterwards.
    pub fn applied_to(self, contents: &Contents) -> Contents {
        let mut contents = contents.clone();
        match self {
            Self::Write { key, length, seed, .. } => _ = contents.insert(key, Ok(noise(length, seed))),
            Self::Remove(key) => _ = contents.remove(&key),
            Self::Clear => contents.clear(),
        }
        contents
    }
}

pub struct Bench {
    pub chip: Model,
    pub store: Store,
}

impl Bench {
    pub fn blank(kind: ChipKind) -> Self {
        Self::switch_on(Model::blank(kind))
    }

    pub fn switch_on(mut chip: Model) -> Self {
        chip.restart();
        let (store, contents) = Store::open_and_read(&mut chip);
        let mut bench = Self { chip, store };
        assert!(bench.contents().into_iter().eq(contents), "opening and reading disagree");
        bench
    }

    /// With records of many sizes, amid old versions of them. On flash, no sector is left unused.
    pub fn well_used(kind: ChipKind) -> Self {
        let mut bench = Self::blank(kind);
        for round in 0..120 {
            bench.make(write(1, 400, round));
            bench.make(write(2 + (round % 23) as Key, round as usize, round));
        }
        bench
    }

    pub fn restarted(&self) -> Self {
        Self::switch_on(self.chip.clone())
    }

    pub fn begin(&mut self, change: Change) -> Result<(), NoRoom> {
        match change {
            Change::Write { key, length, seed, protection } => {
                return self.store.write(key, noise(length, seed), protection);
            }
            Change::Remove(key) => self.store.remove(key),
            Change::Clear => self.store.clear(),
        }
        Ok(())
    }

    pub fn try_to_make(&mut self, change: Change) -> Result<(), NoRoom> {
        self.begin(change)?;
        self.store.finish(&mut self.chip);
        Ok(())
    }

    pub fn make(&mut self, change: Change) {
        self.try_to_make(change).unwrap();
        assert!(!self.store.take_failure(), "{change:?} failed");
    }

    pub fn contents(&mut self) -> Contents {
        self.store.keys().map(|key| (key, self.store.read(&mut self.chip, key))).collect()
    }
}
