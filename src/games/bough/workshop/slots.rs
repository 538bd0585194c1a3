//! How rounds and the one draft go into the save.

use logic::bough::Round;
use logic::editor::plays_the_same;
use logic::save::{Draft, Made, SaveData};

pub fn draft_slot(save: &SaveData) -> Option<usize> {
    save.draft.as_ref().map(|draft| draft.slot.into())
}

pub fn kept(save: &SaveData, slot: usize) -> Option<Round> {
    save.workshop[slot].as_ref().map(Made::round)
}

/// The slot's draft if it has one, and otherwise its round.
pub fn latest(save: &SaveData, slot: usize) -> Option<Round> {
    let draft = save.draft.as_ref().filter(|draft| usize::from(draft.slot) == slot);
    draft.map(Draft::round).or_else(|| kept(save, slot))
}

pub fn is_cleared(save: &SaveData, slot: usize) -> bool {
    save.workshop[slot].as_ref().is_some_and(|made| made.cleared)
}

pub fn keep_draft(save: &mut SaveData, slot: usize, round: &Round) {
    *save.draft.edit() = Some(Draft::new(round, slot as u8));
}

pub fn drop_draft(save: &mut SaveData) {
    if save.draft.is_some() {
        *save.draft.edit() = None;
    }
}

/// The slot stays cleared only if the round plays as it did.
pub fn keep(save: &mut SaveData, slot: usize, round: &Round) {
    let cleared = is_cleared(save, slot) && kept(save, slot).is_some_and(|old| plays_the_same(&old, round));
    put(save, slot, Made::new(round, cleared));
}

pub fn keep_cleared(save: &mut SaveData, slot: usize, round: &Round) {
    put(save, slot, Made::new(round, true));
}

fn put(save: &mut SaveData, slot: usize, made: Made) {
    *save.workshop[slot].edit() = Some(made);
    if draft_slot(save) == Some(slot) {
        drop_draft(save);
    }
}
