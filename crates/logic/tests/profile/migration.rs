//! Format 1 saves open whole, whenever the power is cut.

use boughfall_logic::bough::Pace;
use boughfall_logic::level::{LevelId, LevelList};
use boughfall_logic::modes::cartload::Cartload;
use boughfall_logic::modes::overgrowth::Survival;
use boughfall_logic::modes::press::Press;
use boughfall_logic::modes::riddles::Riddles;
use boughfall_logic::modes::seasons::Seasons;
use boughfall_logic::profile::{Marks, ModeId, Profile, RecordKind, SlotTrouble, Step, TableId};
use boughfall_logic::save::{self as released, Contest, Record, SAVE_BYTES, SaveData, Slot};
use boughfall_logic::session::{Mode, Session};
use boughfall_logic::{TOP_SCORE, cartload};
use save::{ChipKind, Model};

use crate::cartridge::{Cartridge, Seen, made};
use crate::format_1::{RELEASED, fullest};
use crate::levels;

#[test]
fn the_fullest_save_opens_whole_on_every_chip_and_stays_whole() {
    let image = fullest();
    for (kind, padding) in ChipKind::ALL.into_iter().flat_map(|kind| [(kind, 0), (kind, 0xFF)]) {
        let mut cartridge = Cartridge::holding(kind, &[&image[..], &vec![padding; 3 * SAVE_BYTES]].concat());
        let seen = cartridge.seen();
        assert_eq!(cartridge.chip.operations(), 0);
        assert_eq!((seen.bests.len(), seen.waiting.len(), seen.replays.len()), (160, 5, 10));
        assert_eq!(seen.standings.iter().map(|it| it.tables.len()).collect::<Vec<_>>(), [1, 3, 1, 31, 35]);
        assert!(seen.workshop.iter().all(Option::is_some) && seen.draft.is_some());
        assert_eq!((seen.settings.0.music, &seen.troubles), (2, &Default::default()));

        let steps = std::iter::from_fn(|| Some(cartridge.profile.step(&mut cartridge.chip)));
        let steps = steps.take_while(|&step| step != Step::Idle).count();
        let mut after = cartridge.restarted();
        println!("{kind:?}: {steps} steps, and {} pages are left", after.profile.free_pages());
        assert!(cartridge.seen() == seen && after.seen() == seen);
        assert_eq!(after.profile.step(&mut after.chip), Step::Idle, "it is not migrated twice");
        assert!(after.profile.free_pages() >= 14, "the largest move costs no replay");
    }
}

#[test]
fn modes_find_their_tables_and_games() {
    let profile = &mut Cartridge::holding(ChipKind::Sram, &*fullest()).profile;
    let ids = [Seasons::ID, Survival::ID, Riddles::ID, Cartload::ID, Press::ID];
    let named: Vec<_> = profile.modes().map(|mode| (mode.number, mode.standing.name.as_str())).collect();
    assert_eq!(named, ids.map(|id| (id.number, id.name)));

    let scores = |mode: ModeId, table: TableId| -> Vec<_> {
        profile.scores(mode, table).iter().map(|score| (TOP_SCORE - score.value, score.marks)).collect()
    };
    let best_first = [0, 1, 2].map(|less| (less, Marks::GENTLE));
    assert_eq!(scores(Seasons::ID, Seasons::PLAIN_TABLE), best_first);
    assert_eq!(scores(Riddles::ID, Riddles::TABLE), best_first);
    assert_eq!(scores(Survival::ID, Survival::plain_table(Pace::Rampant)), best_first);
    assert_eq!(scores(Press::ID, Press::table(20, 15, 9)), best_first);
    assert!(Session::<Survival>::resume(LevelList::EMPTY, profile).is_some());
}

#[test]
fn a_figure_set_of_ones_own_keeps_its_scores_and_its_game() {
    let set = levels::figure_set("Mine", 6);
    let (mut image, mut data) = ([0; SAVE_BYTES], SaveData::default());
    data.enter_score(Contest::Cartload { mode: cartload::Mode::Rush, set: set.mark() }, 4000, false);
    data.cartload_game.keep(0, cartload::Game::new(&set, cartload::Mode::Rush, 1).suspended(&set));
    while data.step(&mut image) {}

    let table = Cartload::table(cartload::Mode::Rush, LevelId::of_set(&set));
    let (sets, mut profile): (LevelList, _) = (levels::sets([set]), Profile::default());
    profile.load(&mut Model::with_image(ChipKind::Sram, &image), sets);
    assert_eq!(profile.scores(Cartload::ID, table)[0].value, 4000);
    assert!(Session::<Cartload>::resume(sets, &mut profile).is_some());
}

/// Some of the cuts are followed by a cut at each byte of the start of the resumed migration, and by its end.
fn cut_everywhere(kind: ChipKind, image: &[u8]) {
    let mut cartridge = Cartridge::holding(kind, image);
    let (seen, mut cuts) = (cartridge.seen(), 0);
    cartridge.flush_with_every_cut(|mut after| {
        assert!(after.seen() == seen, "cut {cuts}");
        if cuts % 211 == 0 {
            for again in (0..3000).step_by(499) {
                after.chip.cut_power_after(cuts % 64 + again);
                after.flush();
                after = after.restarted();
                assert!(after.seen() == seen, "cut {cuts}, and again after {again}");
            }
            after.flush();
            assert!(after.restarted().seen() == seen, "cut {cuts}, and then finished");
        }
        cuts += 1;
    });
    assert!(cuts > 3000);
}

#[test]
fn a_cut_at_any_byte_of_the_fullest_migration_on_sram_loses_nothing() {
    cut_everywhere(ChipKind::Sram, &*fullest());
}

#[test]
fn a_cut_at_any_byte_of_the_fullest_migration_on_flash_loses_nothing() {
    cut_everywhere(ChipKind::Flash64, &[&fullest()[..], &[0; SAVE_BYTES]].concat());
}

#[test]
fn a_cut_at_any_byte_of_the_released_saves_migration_loses_nothing() {
    ChipKind::ALL.into_iter().for_each(|kind| cut_everywhere(kind, RELEASED));
}

#[test]
fn a_flipped_byte_right_after_the_migration_costs_at_most_a_replay() {
    let mut cartridge = Cartridge::holding(ChipKind::Sram, RELEASED);
    let seen = cartridge.seen();
    cartridge.flush();
    for address in 0..SAVE_BYTES {
        let mut chip = cartridge.chip.clone();
        chip.image_mut()[address] ^= 0x21;
        let found = Cartridge::switch_on(chip).seen();
        assert!(found.replays.len() + 1 >= seen.replays.len(), "at {address}");
        assert!(Seen { replays: seen.replays.clone(), ..found } == seen, "at {address}");
    }
}

#[test]
fn a_flipped_byte_during_the_migration_loses_no_record_that_had_two_copies() {
    for steps in [12, 80, 160] {
        let mut cartridge =
            Cartridge::holding(ChipKind::Sram, include_bytes!("../save/fixtures/format-1.sav"));
        (0..steps).for_each(|_| assert_eq!(cartridge.profile.step(&mut cartridge.chip), Step::Worked));
        for address in 0..SAVE_BYTES / 2 {
            let mut chip = cartridge.chip.clone();
            chip.image_mut()[address] ^= 0x21;
            assert!(!Cartridge::switch_on(chip).profile.has_troubles(), "at {address} after {steps} steps");
        }
    }
}

#[test]
fn what_the_player_does_meanwhile_is_written_first_and_never_undone() {
    let image = fullest();
    for (kind, steps) in [ChipKind::Sram, ChipKind::Flash64].into_iter().flat_map(|kind| {
        (0..4200).step_by(70).map(move |steps| (kind, if kind == ChipKind::Sram { steps / 5 } else { steps }))
    }) {
        let mut cartridge = Cartridge::holding(kind, &*image);
        let Cartridge { chip, profile } = &mut cartridge;
        (0..steps).for_each(|_| _ = profile.step(chip));
        profile.workshop[15].take();
        profile.put_round(2, made(8));
        profile.discard_game(Press::ID);
        *profile.options.edit() = Default::default();
        while profile.has_unwritten_changes() {
            profile.step(chip);
        }
        let (seen, mut after) = (cartridge.seen(), cartridge.restarted());
        assert_eq!((seen.replays.len(), &seen.troubles), (10, &Default::default()));
        assert!(after.seen() == seen, "{kind:?} after {steps} steps");
        assert!(steps > 0 || after.profile.step(&mut after.chip) == Step::Worked, "the rest is yet to come");
        after.flush();
        assert!(after.restarted().seen() == seen, "{kind:?} after {steps} steps");
    }
}

#[test]
fn nothing_of_format_1_comes_back_after_an_erase() {
    let blank = Seen::of(&Profile::default());
    for (kind, steps) in ChipKind::ALL.into_iter().flat_map(|kind| [0, 1, 9, 150, 9999].map(|it| (kind, it)))
    {
        let mut cartridge = Cartridge::holding(kind, RELEASED);
        let seen = cartridge.seen();
        (0..steps).for_each(|_| _ = cartridge.profile.step(&mut cartridge.chip));
        cartridge.profile.erase();
        cartridge.flush_with_every_cut(|after| assert!([&seen, &blank].contains(&&after.seen())));
        assert!(cartridge.restarted().seen() == blank);
        assert!(cartridge.profile.free_pages() > 500);
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Later(u64);

impl Record for Later {
    const VERSION: u8 = 2;

    fn is_possible(&self) -> bool {
        true
    }
}

#[test]
fn what_format_1_had_lost_or_kept_for_a_later_version_is_told_until_it_is_answered() {
    let (mut image, slot, mut store) = (fullest(), Slot::Workshop(4), released::Store::default());
    store.open(&*image);
    store.load::<Later>(&*image, slot, |_| true);
    store.begin(slot, &Later(99));
    while store.is_busy() {
        store.step(&mut *image);
    }
    (0..2).for_each(|copy| image[Slot::Journey.address(copy) + 20] ^= 1);
    let later = slot.address(0)..slot.address(1) + slot.copy_size();

    for kind in ChipKind::ALL {
        let mut cartridge = Cartridge::holding(kind, &*image);
        for music in (0..4).cycle().take(900) {
            cartridge.profile.options.edit().music = music;
            cartridge.flush();
        }
        let mut cartridge = cartridge.restarted();
        let troubles = cartridge.profile.troubles();
        assert_eq!(
            (troubles.lost, troubles.newer),
            (vec![RecordKind::Progress], vec![RecordKind::WorkshopRound])
        );
        assert_eq!(
            [3, 4].map(|slot| cartridge.profile.workshop_trouble(slot)),
            [None, Some(SlotTrouble::Newer)]
        );
        assert_eq!(cartridge.chip.image()[later.clone()], image[later.clone()]);

        cartridge.profile.accept_losses();
        cartridge.profile.overwrite_newer();
        cartridge.flush();
        assert!(!cartridge.restarted().profile.has_troubles());
    }
}

#[test]
fn a_chip_that_takes_nothing_is_told_and_left_in_peace() {
    let mut cartridge = Cartridge::holding(ChipKind::Sram, RELEASED);
    let seen = cartridge.seen();
    cartridge.chip.cut_power_after(0);
    cartridge.flush();
    cartridge.profile.options.edit().music = 0;
    cartridge.flush();
    assert!(cartridge.profile.troubles().cannot_write);
    assert!(cartridge.restarted().seen() == seen);
}
