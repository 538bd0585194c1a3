//! The Workshop's slots, and its one draft.

use super::Profile;
use crate::save::Made;

impl Profile {
    /// A draft for that slot has served its turn.
    pub fn put_round(&mut self, slot: usize, made: Made) {
        *self.workshop[slot].edit() = Some(made);
        if self.draft.as_ref().is_some_and(|draft| usize::from(draft.slot) == slot) {
            self.draft.take();
        }
    }
}
