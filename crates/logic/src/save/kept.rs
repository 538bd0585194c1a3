//! One saved value, which knows whether it has changed since it was written.

use core::ops::Deref;

use super::{InHand, Memory, Record, Slot, Store, Suspended};

/// A value with a slot. Reading is free; [`Kept::edit`] has it written within a few frames.
pub struct Kept<T> {
    slot: Slot,
    value: T,
    is_unwritten: bool,
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Record + Default> Kept<T> {
    pub(super) fn blank(slot: Slot) -> Self {
        Self { slot, value: T::default(), is_unwritten: false }
    }

    #[inline(never)] // Inlined, all the records would be on the console's stack at once.
    pub(super) fn load(&mut self, store: &mut Store, memory: &impl Memory, is_usable: impl Fn(&T) -> bool) {
        if let Some(value) = store.load(memory, self.slot, is_usable) {
            self.value = value;
        }
    }

    /// Changes one field, and costs no write if it has that value already.
    pub fn set<F: PartialEq>(&mut self, field: impl Fn(&mut T) -> &mut F, value: F) {
        if *field(&mut self.value) != value {
            *field(self.edit()) = value;
        }
    }

    /// Marks it to be written, whether it is then changed or not.
    pub fn edit(&mut self) -> &mut T {
        self.is_unwritten = true;
        &mut self.value
    }
}

impl<T: InHand> Kept<Option<Suspended<T>>> {
    /// Nothing if none is waiting.
    pub fn game(&self) -> Option<&T> {
        self.value.as_ref().map(|suspended| &suspended.game)
    }

    /// The stamp is [`SaveData::next_stamp`](super::SaveData::next_stamp).
    pub fn keep(&mut self, stamp: u32, game: T) {
        *self.edit() = Some(Suspended { stamp, game });
    }

    /// Costs no write if no game is waiting.
    pub fn forget(&mut self) {
        if self.value.is_some() {
            *self.edit() = None;
        }
    }

    pub(super) fn stamp(&self) -> Option<u32> {
        self.value.as_ref().map(|suspended| suspended.stamp)
    }
}

/// A [`Kept`] of any type.
pub(super) trait Entry {
    fn slot(&self) -> Slot;
    fn is_unwritten(&self) -> bool;
    fn begin_write(&mut self, store: &mut Store);
    fn mark_unwritten(&mut self);
    fn erase(&mut self);
}

impl<T: Record + Default> Entry for Kept<T> {
    fn slot(&self) -> Slot {
        self.slot
    }

    fn is_unwritten(&self) -> bool {
        self.is_unwritten
    }

    fn begin_write(&mut self, store: &mut Store) {
        self.is_unwritten = false;
        store.begin(self.slot, &self.value);
    }

    fn mark_unwritten(&mut self) {
        self.edit();
    }

    fn erase(&mut self) {
        *self.edit() = T::default();
    }
}
