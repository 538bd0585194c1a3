//! The Workshop's slots, and its one draft.

use super::{Profile, SlotTrouble, WorkshopDraft, WorkshopRound};
use crate::bough::RoundLevel;
use crate::bough::twist::Misfit;
use crate::job;
use crate::save::WORKSHOP_SLOTS;
use crate::share::{self, SharedRound};

/// What the shelf shows in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SlotState {
    /// A round from elsewhere may go here.
    Empty,
    /// The draft is bound for it, with or without a round beneath.
    Draft,
    /// It has a round that can be played, and has yet to be won.
    Uncleared,
    /// This player has won it as it stands, so it may be shared.
    Cleared,
    /// It holds what a later version has saved. Nothing that is put there would be written.
    Newer,
}

impl Profile {
    /// Slots count from 0, and are under [`WORKSHOP_SLOTS`].
    pub fn slot_state(&self, slot: usize) -> SlotState {
        match &*self.workshop[slot] {
            _ if self.is_slot_newer(slot) => SlotState::Newer,
            _ if self.draft_slot() == Some(slot) => SlotState::Draft,
            Some(made) if made.cleared => SlotState::Cleared,
            Some(_) => SlotState::Uncleared,
            None => SlotState::Empty,
        }
    }

    fn is_slot_newer(&self, slot: usize) -> bool {
        self.has_troubles() && self.workshop_trouble(slot) == Some(SlotTrouble::Newer)
    }

    /// Where there is room for a round from elsewhere.
    pub fn free_slot(&self) -> Option<usize> {
        (0..WORKSHOP_SLOTS).find(|&slot| self.slot_state(slot) == SlotState::Empty)
    }

    /// Where the draft is bound. If a later version has taken its slot, that is the first one with room.
    pub fn draft_slot(&self) -> Option<usize> {
        let slot = self.draft.as_ref()?.slot.into();
        if !self.is_slot_newer(slot) {
            return Some(slot);
        }
        let has_room = |&slot: &usize| self.workshop[slot].is_none() && !self.is_slot_newer(slot);
        (0..WORKSHOP_SLOTS).find(has_room).or(Some(slot))
    }

    /// The slot's draft if it has one, and otherwise its round.
    pub fn latest_level(&self, slot: usize) -> Option<RoundLevel> {
        match self.slot_state(slot) {
            SlotState::Draft => self.draft.as_ref().map(WorkshopDraft::level),
            _ => self.workshop[slot].as_ref().map(WorkshopRound::level),
        }
    }

    /// The rounds that may be sent to another player, with their slots.
    pub fn cleared_rounds(&self) -> impl Iterator<Item = (usize, &WorkshopRound)> {
        let slots = self.workshop.iter().enumerate();
        slots.filter_map(|(slot, made)| Some((slot, made.as_ref().filter(|made| made.cleared)?)))
    }

    /// There is one draft, so this takes the place of any other.
    pub fn keep_draft(&mut self, slot: usize, level: &RoundLevel) {
        *self.draft.edit() = Some(WorkshopDraft::new(level, slot as u8));
    }

    /// Keeps a round that has been edited or renamed.
    ///
    /// # Errors
    /// If it cannot be played. A bare board in an empty slot is no error: nothing was made, and the draft goes.
    pub fn keep_round(&mut self, slot: usize, level: &RoundLevel) -> Result<(), Misfit> {
        if self.workshop[slot].is_none() && level.round.board.filled().is_empty() {
            self.draft.take();
            return Ok(());
        }
        level.check()?;
        self.put_round(slot, self.as_successor(slot, level));
        Ok(())
    }

    /// Keeps a round that has just been won in so many shots.
    pub fn keep_won_round(&mut self, slot: usize, level: &RoundLevel, shots: u16) {
        let mut won = self.as_successor(slot, level);
        (won.cleared, won.fewest_shots) = (true, Some(won.fewest_shots.map_or(shots, |old| old.min(shots))));
        self.put_round(slot, won);
    }

    /// The level as it would be kept in this slot. If it plays as the round that is there, it takes over that one's
    /// maker, shots and cleared mark. Otherwise it is this player's own, and yet to be won.
    pub fn as_successor(&self, slot: usize, level: &RoundLevel) -> WorkshopRound {
        let mut new = WorkshopRound::new(level, false);
        if let Some(old) = self.workshop[slot].as_ref().filter(|old| old.plays_as(&new)) {
            (new.maker, new.cleared, new.fewest_shots) = (old.maker, old.cleared, old.fewest_shots);
        }
        new
    }

    /// Copies a slot's round to the first free one, with its maker, shots and cleared mark. Gives that slot, unless
    /// there is no round or no room.
    pub fn copy_round(&mut self, slot: usize) -> Option<usize> {
        let (copy, free) = ((*self.workshop[slot]).clone()?, self.free_slot()?);
        self.put_round(free, copy);
        Some(free)
    }

    /// A draft for that slot stays.
    pub fn delete_round(&mut self, slot: usize) {
        self.workshop[slot].take();
    }

    /// A draft for that slot has served its turn.
    pub fn put_round(&mut self, slot: usize, made: WorkshopRound) {
        let had_draft = self.draft_slot() == Some(slot);
        *self.workshop[slot].edit() = Some(made);
        if had_draft {
            self.draft.take();
        }
    }
}

/// The round of a code that was typed or received. It is not cleared: anyone can make a code, even of a round
/// that cannot be won.
///
/// # Errors
/// If the code is mistyped, or its round cannot be played.
pub fn round_from_code(code: &str) -> Result<WorkshopRound, share::CodeError> {
    job::finish(round_from_code_in_steps(code))
}

/// [`round_from_code`] for a [`Job`](job::Job).
pub async fn round_from_code_in_steps(code: &str) -> Result<WorkshopRound, share::CodeError> {
    let SharedRound { level, maker } = &share::decode_in_steps(code).await?;
    job::breathe().await;
    let mut received = WorkshopRound::new(level, false);
    received.maker = Some(*maker);
    Ok(received)
}
