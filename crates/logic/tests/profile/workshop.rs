//! The Workshop's slots, its draft, and what counts as cleared.

use boughfall_logic::bough::twist::Misfit;
use boughfall_logic::bough::{Round, RoundError, RoundLevel, Rule};
use boughfall_logic::editor::{blank_round, shortened};
use boughfall_logic::profile::{Profile, SlotState, round_from_code};
use boughfall_logic::save::WORKSHOP_SLOTS;
use boughfall_logic::share;
use save::ChipKind;

use crate::cartridge::{Cartridge, made};
use crate::levels;
use crate::storage::{FIRST_WORKSHOP_SLOT, with_record};

fn with_newer_first_slot() -> Profile {
    with_record(Cartridge::holding(ChipKind::Sram, &[]), FIRST_WORKSHOP_SLOT, &[3, 7, 7]).profile
}

#[test]
fn a_round_from_elsewhere_passes_over_rounds_the_draft_and_newer_slots() {
    let mut profile = with_newer_first_slot();
    profile.put_round(1, made(1));
    profile.keep_draft(2, &levels::round(2).into());
    assert_eq!(
        [0, 1, 2, 3].map(|slot| profile.slot_state(slot)),
        [SlotState::Newer, SlotState::Cleared, SlotState::Draft, SlotState::Empty]
    );
    assert_eq!(profile.free_slot(), Some(3));
    (3..WORKSHOP_SLOTS).for_each(|slot| profile.put_round(slot, made(3)));
    assert_eq!(profile.free_slot(), None);
    profile.delete_round(9);
    assert_eq!(profile.free_slot(), Some(9));
    profile.overwrite_newer();
    assert_eq!(profile.free_slot(), Some(0));
}

#[test]
fn a_draft_for_a_newer_slot_moves_to_one_with_room() {
    let (mut profile, round) = (with_newer_first_slot(), RoundLevel::from(levels::round(2)));
    profile.put_round(1, made(1));
    profile.keep_draft(0, &round);
    assert_eq!((profile.draft_slot(), profile.free_slot()), (Some(2), Some(3)));
    assert_eq!((profile.latest_level(0), profile.latest_level(2)), (None, Some(round.clone())));
    profile.keep_round(2, &round).unwrap();
    assert_eq!((profile.slot_state(2), profile.draft_slot()), (SlotState::Uncleared, None));
}

#[test]
fn a_new_name_keeps_the_cleared_mark_and_an_edit_takes_it() {
    let (mut profile, round) = (Profile::default(), levels::round(1));
    profile.put_round(4, made(1));
    profile.keep_round(4, &Round { name: shortened("Another"), ..round.clone() }.into()).unwrap();
    assert_eq!(
        Vec::from_iter(profile.cleared_rounds().map(|(slot, made)| (slot, made.name()))),
        [(4, "Another")]
    );

    let edited = Round { rule: Rule::Sag(1), ..round.clone() };
    assert_ne!(edited, round);
    for version in [edited, round] {
        profile.keep_round(4, &version.into()).unwrap();
        assert_eq!((profile.slot_state(4), profile.cleared_rounds().count()), (SlotState::Uncleared, 0));
    }
}

#[test]
fn a_round_that_cannot_be_played_stays_a_draft() {
    let (mut profile, bare) = (Profile::default(), RoundLevel::from(blank_round("Bare")));
    profile.put_round(0, made(1));
    profile.keep_draft(0, &bare);
    assert_eq!(profile.keep_round(0, &bare), Err(Misfit::Round(RoundError::NoFruit)));
    assert_eq!((profile.latest_level(0), &*profile.workshop[0]), (Some(bare.clone()), &Some(made(1))));

    profile.keep_draft(1, &bare);
    assert_eq!(profile.keep_round(1, &bare), Ok(()));
    assert_eq!(profile.slot_state(1), SlotState::Empty);
}

#[test]
fn a_code_does_not_arrive_cleared() {
    let made = round_from_code(&share::encode(&levels::round(1))).unwrap();
    assert_eq!((made.round(), made.cleared), (levels::round(1), false));
    assert!(round_from_code("1G7PK").is_err());
}
