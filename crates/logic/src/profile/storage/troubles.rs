//! What the player is to be told about the save, and what their answers do.

use alloc::vec::Vec;

use crate::profile::Profile;
use crate::profile::encoding::Fault;
use crate::profile::record_id::{RecordId, RecordKind};

/// Each list is in order, and has no kind twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Troubles {
    /// Damaged beyond repair. A damaged replay is dropped without a word.
    pub lost: Vec<RecordKind>,
    /// Written by a later version. These are not overwritten without leave.
    pub newer: Vec<RecordKind>,
    /// The store is full: these found no room, or are replays that gave way.
    pub not_kept: Vec<RecordKind>,
    /// The chip has failed to take a write.
    pub cannot_write: bool,
}

/// Why a Workshop slot that looks empty is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SlotTrouble {
    /// Its record is beyond repair.
    Damaged,
    /// A later version has written it.
    Newer,
}

fn sorted(kinds: impl Iterator<Item = RecordKind>) -> Vec<RecordKind> {
    let mut sorted = Vec::new();
    for kind in kinds {
        if let Err(at) = sorted.binary_search(&kind) {
            sorted.insert(at, kind);
        }
    }
    sorted
}

impl Profile {
    /// Cheap enough to ask in every frame.
    pub fn has_troubles(&self) -> bool {
        self.storage.as_ref().is_some_and(|storage| {
            storage.cannot_write
                || !storage.faults.is_empty()
                || !storage.not_kept.is_empty()
                || storage.migration.faults().next().is_some()
        })
    }

    /// It uses the heap, so ask [`Self::has_troubles`] first in a frame.
    pub fn troubles(&self) -> Troubles {
        let Some(storage) = self.storage.as_ref().filter(|_| self.has_troubles()) else {
            return Troubles::default();
        };
        let with = |wanted: Fault| {
            let own = storage.faults.iter().map(|&(id, fault)| (id.kind(), fault));
            let old = storage.migration.faults().map(|(source, fault)| (source.kind(), fault));
            sorted(own.chain(old).filter(|&(_, fault)| fault == wanted).map(|(kind, _)| kind))
        };
        Troubles {
            lost: with(Fault::Lost),
            newer: with(Fault::Newer),
            not_kept: sorted(storage.not_kept.iter().copied()),
            cannot_write: storage.cannot_write,
        }
    }

    /// A round that is put into a [`SlotTrouble::Newer`] slot is not kept, so such a slot is shown as taken.
    pub fn workshop_trouble(&self, slot: usize) -> Option<SlotTrouble> {
        let (storage, id) = (self.storage.as_ref()?, RecordId::Workshop(slot as u8));
        let old = || storage.migration.faults().find(|(source, _)| source.feeds(id)).map(|(_, fault)| fault);
        match storage.fault(id).or_else(old).filter(|_| self.workshop[slot].is_none())? {
            Fault::Lost => Some(SlotTrouble::Damaged),
            Fault::Newer => Some(SlotTrouble::Newer),
        }
    }

    /// The player has been told what was lost. Those records start afresh, so that it is not said again.
    pub fn accept_losses(&mut self) {
        self.write_over(Fault::Lost);
    }

    /// The player has been told what was not kept. It is not said again of a record that still finds no room.
    pub fn accept_not_kept(&mut self) {
        self.storage.iter_mut().for_each(|storage| storage.not_kept.clear());
    }

    /// The player has agreed to lose what a later version wrote.
    pub fn overwrite_newer(&mut self) {
        self.write_over(Fault::Newer);
    }

    fn write_over(&mut self, fault: Fault) {
        self.with_storage(|storage, profile| {
            storage.migration.give_up(fault);
            for (id, _) in storage.faults.extract_if(.., |(_, found)| *found == fault) {
                profile.entry(id).set_dirty(true);
            }
        });
    }
}
