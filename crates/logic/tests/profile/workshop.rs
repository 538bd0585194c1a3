//! The Workshop's slots, its draft, and what counts as cleared.

use boughfall_logic::bough::twist::Misfit;
use boughfall_logic::bough::{Round, RoundError, RoundLevel, Rule};
use boughfall_logic::editor::{blank_round, shortened};
use boughfall_logic::profile::{Profile, RecordKind, SlotState, WorkshopRound, round_from_code};
use boughfall_logic::save::{Initials, WORKSHOP_SLOTS};
use boughfall_logic::share::{self, Maker};
use save::ChipKind;

use crate::cartridge::{Cartridge, JO, made, received, twisted_level};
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
fn a_copy_passes_over_the_draft_and_newer_slots_and_leaves_them_as_they_are() {
    let mut profile = with_newer_first_slot();
    profile.put_round(5, made(1));
    profile.keep_draft(1, &levels::round(2).into());
    assert_eq!([profile.copy_round(4), profile.copy_round(5)], [None, Some(2)]);
    assert_eq!((&*profile.workshop[2], profile.draft_slot()), (&Some(made(1)), Some(1)));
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

/// Whom the first slot's code names, when Sam shares it.
fn named_by_sam(profile: &Profile) -> Maker {
    share::decode_shared(&profile.workshop[0].as_ref().unwrap().code(SAM)).unwrap().maker
}

const SAM: Initials = Initials(*b"SAM");

#[test]
fn a_maker_shares_their_fewest_shots_or_none_if_they_were_never_counted() {
    let mut profile = Profile::default();
    profile.put_round(0, made(1));
    assert_eq!(named_by_sam(&profile), Maker { initials: Some(SAM), shots: None });
    [14, 11, 13].into_iter().for_each(|shots| profile.keep_won_round(0, &levels::round(1).into(), shots));
    assert_eq!(named_by_sam(&profile), Maker { initials: Some(SAM), shots: Some(11) });
}

#[test]
fn a_round_keeps_its_maker_until_it_plays_otherwise() {
    let (mut profile, mut level) = (Profile::default(), twisted_level());
    profile.put_round(0, received());
    profile.keep_won_round(0, &level, 9);
    level.round.name = shortened("Another");
    profile.keep_round(0, &level).unwrap();
    assert_eq!((named_by_sam(&profile), profile.workshop[0].as_ref().unwrap().fewest_shots), (JO, Some(9)));

    level.twists.winds[0] = 2;
    profile.keep_round(0, &level).unwrap();
    assert_eq!(profile.slot_state(0), SlotState::Uncleared);
    profile.keep_won_round(0, &level, 15);
    assert_eq!(named_by_sam(&profile), Maker { initials: Some(SAM), shots: Some(15) });
}

#[test]
fn a_round_from_a_code_without_a_maker_does_not_become_the_players_own() {
    let mut profile = Profile::default();
    profile.put_round(0, round_from_code(&share::encode(&levels::round(1))).unwrap());
    profile.keep_won_round(0, &levels::round(1).into(), 7);
    assert_eq!(named_by_sam(&profile), Maker::default());
}

#[test]
fn twists_that_do_not_fit_are_kept_in_a_draft_and_never_loaded_into_a_slot() {
    let (mut cartridge, mut level) = (Cartridge::holding(ChipKind::Sram, &[]), twisted_level());
    level.twists.wheel = None;
    cartridge.profile.put_round(0, WorkshopRound::new(&level, true));
    cartridge.profile.keep_draft(1, &level);
    cartridge.flush();
    let profile = cartridge.restarted().profile;
    assert_eq!([0, 1].map(|slot| profile.latest_level(slot)), [None, Some(level)]);
    assert_eq!(profile.troubles().lost, [RecordKind::WorkshopRound]);
}
