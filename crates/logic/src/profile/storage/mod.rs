//! Loads the profile from the store, and writes what changes in it, one record at a time.

mod room;
mod troubles;

use alloc::boxed::Box;
use alloc::vec::Vec;

use save::{Chip, Protection, Step, Store};
pub use troubles::{SlotTrouble, Troubles};

use super::Profile;
use super::encoding::Fault;
use super::migration::{Migration, Origin};
use super::record_id::{MIGRATION_KEY, RecordId, RecordKind};
use crate::level::LevelList;

pub(super) struct Storage {
    store: Store,
    migration: Migration,
    /// What the store is at work on.
    change: Option<Change>,
    must_erase: bool,
    faults: Vec<(RecordId, Fault)>,
    /// Their latest values are only in RAM.
    without_room: Vec<RecordId>,
    /// What the player has yet to be told of.
    not_kept: Vec<RecordKind>,
    cannot_write: bool,
    /// The last change failed. The migration rests until the player's next one shows that the chip works.
    has_just_failed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Write(RecordId),
    Removal(RecordId),
    Eviction,
    /// The note of what is left of format 1, which this is not among any more.
    Progress(Option<Origin>),
    Erasure,
}

impl Profile {
    /// Reads a save of either format into a new profile. It writes nothing: [`Self::step`] does the migrating.
    /// Format 1 knows a figure set by its name, and `figure_sets` are the first in which that is looked for.
    pub fn load(&mut self, chip: &mut dyn Chip, figure_sets: LevelList) {
        let (mut store, contents) = Store::open_and_read(chip);
        // What format 2 has of a record is never older than what format 1 has, so it is read second.
        let migration = Migration::open(&mut store, chip, self, figure_sets);
        let mut faults = Vec::new();
        for (key, bytes) in contents {
            let Some(id) = RecordId::from_key(key) else { continue };
            match bytes.map_err(|_| Fault::Lost).and_then(|bytes| self.entry(id).load(&bytes)) {
                Err(Fault::Lost) if id.kind() == RecordKind::Replay => {}
                Err(fault) => faults.push((id, fault)),
                Ok(()) => {}
            }
        }
        self.storage = Some(Box::new(Storage {
            store,
            migration,
            change: None,
            must_erase: false,
            faults,
            without_room: Vec::new(),
            not_kept: Vec::new(),
            cannot_write: false,
            has_just_failed: false,
        }));
    }

    /// Does a small share of the writing that is due. A profile that was never loaded has none.
    pub fn step(&mut self, chip: &mut dyn Chip) -> Step {
        self.with_storage(|storage, profile| storage.step(profile, chip)).unwrap_or(Step::Idle)
    }

    /// Whether switching off now would lose something. A migration, or the tidying of flash, can wait.
    pub fn has_unwritten_changes(&self) -> bool {
        let is_due = |storage: &Storage| storage.must_erase || storage.change.is_some();
        self.storage.as_deref().is_some_and(|storage| is_due(storage) || self.first_dirty().is_some())
    }

    /// The pages of the store that the next write may take.
    pub fn free_pages(&self) -> usize {
        self.storage.as_ref().map_or(0, |storage| storage.store.free_pages())
    }

    /// Forgets everything, in one change: also replays, and what a later version or format 1 has left.
    pub fn erase(&mut self) {
        let Self { options, choices, milestones, tallies, workshop, draft, bests, modes, .. } = self;
        (*options, *choices, *milestones, *tallies, *draft, *bests, *modes) = Default::default();
        workshop.fill_with(Default::default);
        (self.preferences, self.matches, self.emptied) = Default::default();
        self.taped_game = None;
        if let Some(storage) = &mut self.storage {
            storage.must_erase = true;
            (storage.faults, storage.without_room, storage.not_kept) = Default::default();
            [Fault::Lost, Fault::Newer].into_iter().for_each(|fault| storage.migration.give_up(fault));
        }
    }

    fn with_storage<T>(&mut self, work: impl FnOnce(&mut Storage, &mut Self) -> T) -> Option<T> {
        let mut storage = self.storage.take()?;
        let result = work(&mut storage, self);
        self.storage = Some(storage);
        Some(result)
    }
}

impl Storage {
    fn fault(&self, id: RecordId) -> Option<Fault> {
        self.faults.iter().find(|(found, _)| *found == id).map(|&(_, fault)| fault)
    }

    fn step(&mut self, profile: &mut Profile, chip: &mut dyn Chip) -> Step {
        if !self.store.is_ready() {
            return self.store.step(chip);
        }
        if let Some(change) = self.change.take() {
            self.settle(profile, change);
        } else if core::mem::take(&mut self.must_erase) {
            self.store.clear();
            self.change = Some(Change::Erasure);
        } else if let Some(id) = profile.first_dirty() {
            self.begin_change(profile, id);
        } else if let Some(origin) = self.migration.next().filter(|_| !self.has_just_failed) {
            self.migrate(profile, origin);
        } else {
            let step = self.store.step(chip);
            self.cannot_write |= self.store.take_failure();
            return step;
        }
        Step::Worked
    }

    /// Does what follows from a change that is over.
    fn settle(&mut self, profile: &mut Profile, change: Change) {
        self.has_just_failed = self.store.take_failure();
        self.cannot_write |= self.has_just_failed;
        match change {
            Change::Erasure => self.migration.abandon(&mut self.store),
            // The changes that wait for this one would try it for ever.
            _ if self.has_just_failed => {
                while let Some(id) = profile.first_dirty() {
                    profile.entry(id).set_dirty(false);
                }
            }
            Change::Write(id) => {
                self.without_room.retain(|&other| other != id);
                self.faults.retain(|&(other, _)| other != id);
            }
            Change::Removal(id) => {
                self.without_room.retain(|&other| other != id);
                self.without_room.iter().for_each(|&id| profile.entry(id).set_dirty(true));
            }
            Change::Progress(done) => self.migration.note_written(&mut self.store, done),
            Change::Eviction => {}
        }
    }

    /// Starts to write a record that has changed, or what has to come before that. Then it stays dirty.
    fn begin_change(&mut self, profile: &mut Profile, id: RecordId) {
        if self.migration.is_unnoted() {
            self.note_progress(profile, None);
            return;
        }
        let is_still_dirty = match profile.entry(id).to_bytes() {
            _ if self.fault(id) == Some(Fault::Newer) => false,
            Some(bytes) => self.begin_write(profile, id, bytes),
            None => self.begin_removal(profile, id),
        };
        profile.entry(id).set_dirty(is_still_dirty);
    }

    /// Says whether room has to be made first.
    fn begin_write(&mut self, profile: &mut Profile, id: RecordId, bytes: Vec<u8>) -> bool {
        let Err(lack) = self.store.write(id.key(), bytes, id.protection()) else {
            self.change = Some(Change::Write(id));
            return false;
        };
        if let Some(origin) = self.migration.next() {
            self.migrate(profile, origin);
        } else if !self.make_room(profile, Some(id), lack) {
            self.note_no_room(id);
            return false;
        }
        true
    }

    /// Says whether format 1 has to let go of the record first, so that it cannot come back from there.
    fn begin_removal(&mut self, profile: &mut Profile, id: RecordId) -> bool {
        if let Some(origin) = self.migration.origin_of(id) {
            self.migrate(profile, origin);
            if self.change.is_some() {
                return true;
            }
        }
        self.store.remove(id.key());
        self.change = Some(Change::Removal(id));
        false
    }

    /// Starts to write one of the records that come from this part of format 1, or to note that all are written.
    fn migrate(&mut self, profile: &mut Profile, origin: Origin) {
        let unwritten = (self.migration.records_from(origin).iter())
            .filter(|id| !self.store.contains(id.key()))
            .find_map(|&id| Some((id, profile.entry(id).to_bytes()?)));
        let has_begun = match unwritten {
            None => self.note_progress(profile, Some(origin)),
            Some(_) if self.migration.is_unnoted() => self.note_progress(profile, None),
            Some((id, bytes)) => match self.store.write(id.key(), bytes, id.protection()) {
                Ok(()) => self.change.replace(Change::Write(id)).is_none(),
                Err(lack) => self.make_room(profile, Some(id), lack),
            },
        };
        if !has_begun {
            self.migration.put_off(origin);
        }
    }

    /// Says whether that, or making room for it, has begun.
    fn note_progress(&mut self, profile: &mut Profile, done: Option<Origin>) -> bool {
        match self.migration.note_without(done) {
            Some(note) => {
                if let Err(lack) = self.store.write(MIGRATION_KEY, note, Protection::Parity) {
                    return self.make_room(profile, None, lack);
                }
            }
            None if self.migration.is_unnoted() => self.store.clear(),
            None => self.store.remove(MIGRATION_KEY),
        }
        self.change = Some(Change::Progress(done));
        true
    }
}
