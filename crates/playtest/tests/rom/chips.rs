//! Each save chip, and cartridges that have none that the ROM can use.

use boughfall_playtest::games::profiles::{self, Contents};
use boughfall_playtest::games::saves::{BLANK, RELEASE_1};
use boughfall_playtest::games::{Entry, PLAY_KEYS, bough, cartload, press};
use boughfall_playtest::{Cartridge, ChipKind, Emulator, Keys, Player, RESET, Rig, SAVE_BYTES, SLEEP};
use logic::cartload::Mode;
use logic::modes::seasons::Seasons;
use logic::save::Tally;
use logic::session::Mode as _;

fn assert_a_shot_outlives_a_power_cut(player: &mut Player) {
    player.start_seasons().tap(Keys::A).wait(90).finish_saving().assert_smooth();
    assert_eq!(player.cut_power().carry_on().expect("bough").value("shots"), 1);
}

fn flash(chip: ChipKind, id: u16) -> Rig {
    let mut rig = Rig::FLASH_64;
    (rig.chip, rig.flash_id) = (chip, Some(id));
    rig
}

/// Plays Cartload until an erase has just begun.
fn in_an_erase() -> Player {
    let mut player = Rig::FLASH_128.worn().run(Player::in_delivery);
    let mut mirror = cartload::Mirror::new(&player, cartload::figure_set("market"), Mode::Delivery);
    while !player.emulator.is_erasing() {
        let frames = mirror.game.frames();
        mirror.play_well(&mut player, |game| game.frames() >= frames + 20);
    }
    player
}

#[test]
fn every_known_flash_chip_is_saved_to() {
    let small = [0xD4BF, 0x1CC2, 0x1B32].map(|id| flash(ChipKind::Flash64, id));
    for rig in small.into_iter().chain([0x1362, 0x09C2].map(|id| flash(ChipKind::Flash128, id))) {
        assert_a_shot_outlives_a_power_cut(&mut rig.run(Player::new));
    }
}

#[test]
fn mgbas_own_chips_are_saved_to_and_left_to_itself_it_provides_sram() {
    for mut rig in Rig::EACH_CHIP {
        rig.is_chip_strict = false;
        let player = &mut rig.run(Player::new);
        assert_eq!(player.emulator.save().len(), rig.chip.bytes());
        assert_a_shot_outlives_a_power_cut(player);
    }
}

#[test]
fn on_atmels_chip_an_unknown_one_a_dead_one_or_none_play_goes_on_and_nothing_is_changed() {
    let strangers = [0x3D1F, 0x1234].map(|id| (flash(ChipKind::Flash64, id), false));
    for (rig, is_jammed) in strangers.into_iter().chain(Rig::EACH_CHIP.map(|rig| (rig, true))) {
        let mut emulator = rig.run(|| Emulator::new(&Cartridge::built()));
        if is_jammed {
            emulator.jam_save();
        }
        let player = &mut Player::switch_on(emulator);
        player.enter(Entry::Seasons).press(Keys::A).skip_lessons().expect("cannot save").press(Keys::A);
        player.expect("bough").play_turns(&bough::season_rounds()[0].proof).expect("won");
        assert!(player.assert_smooth().worst <= 70.0, "{rig:?}");
        assert!(player.emulator.save().iter().all(|&byte| byte == 0xFF), "{rig:?}");
    }
}

#[test]
fn finding_the_chip_changes_neither_a_blank_save_nor_a_used_one() {
    let used = profiles::made(|profile| profiles::reach_round(profile, 100, |_| 3));
    for (rig, save) in Rig::EACH_CHIP.into_iter().flat_map(|rig| [(rig, BLANK), (rig, used)]) {
        let after = rig.run(|| Player::with_save(&save)).wait(30).emulator.save();
        assert!(
            after[..SAVE_BYTES] == save && after[SAVE_BYTES..].iter().all(|&byte| byte == 0xFF),
            "{rig:?}"
        );
    }
}

#[test]
fn a_power_cut_in_the_test_for_sram_costs_nothing() {
    for mut save in [BLANK, *RELEASE_1, profiles::edited(RELEASE_1, |_| ())] {
        let before = Contents::of(&save);
        save[SAVE_BYTES - 1] ^= 0xFF;
        let player = &mut Player::with_save(&save);
        assert_eq!(player.finish_saving().screen(), "title");
        assert!(Contents::of(&player.sram()) == before);
    }
}

#[test]
fn an_erase_from_before_the_start_is_waited_for() {
    let mut emulator = Rig::FLASH_128.run(|| Emulator::new(&Cartridge::built()));
    emulator.leave_erasing(7);
    assert_a_shot_outlives_a_power_cut(&mut Player::switch_on(emulator));
}

#[test]
fn sleep_and_reset_in_a_slow_erase_keep_the_game_as_it_stands() {
    let player = in_an_erase();
    for chord in [SLEEP, RESET] {
        let player = &mut player.twin();
        // The bot's last button could pass for the first of the chord, and be taken back.
        let frames = player.wait(20).value("frames");
        assert!(player.tap(chord).emulator.is_erasing());
        let kept = player.wait(400).cut_power().carry_on().expect("pause").tap(Keys::START).value("frames");
        assert!((frames..=frames + 1).contains(&kept), "{chord:?}: {kept} for {frames}");
    }
}

#[test]
fn long_play_through_slow_erases_drops_no_frame_and_is_all_kept() {
    let mut player = Rig::FLASH_128.worn().run(|| Player::at_vat(press::HUGE));
    player.emulator.set_drawing(false);
    let figures = player.fidget(3, 5 * 3584, PLAY_KEYS).assert_smooth();
    println!("{} erases, {figures}", player.emulator.erases());
    assert!(player.emulator.erases() >= 16 && figures.worst <= 70.0, "{figures}");
    let shown = ["fruit", "score"].map(|name| player.settle().value(name));
    player.finish_saving().cut_power().carry_on().expect("press").settle();
    assert_eq!(["fruit", "score"].map(|name| player.value(name)), shown);
}

#[test]
fn a_cut_in_any_frame_of_saving_a_win_leaves_the_game_or_all_that_it_earned() {
    let proof = bough::season_rounds().remove(0).proof;
    let (last, others) = proof.split_last().unwrap();
    for rig in Rig::EACH_CHIP {
        let mut player = rig.worn().run(Player::in_first_round);
        player.play_turns(others).finish_saving().shoot(*last);
        let mut saves: Vec<_> = (0..400).map(|_| player.wait(1).emulator.save()).collect();
        saves.dedup();
        let has_ended = |save: &Vec<u8>| {
            let (profile, contents) = (profiles::read(save), Contents::of(save));
            let has_ended = contents.waiting.is_empty();
            assert_eq!(contents.lifetime.get(Tally::RoundsWon), u32::from(has_ended));
            let earned = (contents.bests.len(), profile.scores(Seasons::ID, Seasons::TABLE).len());
            assert!(!has_ended || earned == (1, 1));
            assert_eq!(rig.run(|| Player::with_file(save)).wait(5).is_offered_continue(), !has_ended);
            has_ended
        };
        let ends: Vec<_> = saves.iter().map(has_ended).collect();
        println!("{:?}: {} different cuts", rig.chip, ends.len());
        assert!(ends.is_sorted() && !ends[0] && ends[ends.len() - 1], "{rig:?}: {ends:?}");
    }
}
