use std::panic::{AssertUnwindSafe, catch_unwind};

use boughfall_playtest::games::{Entry, PauseRow, riddles};
use boughfall_playtest::{Cartridge, Emulator, Keys, Player, soak};

#[test]
fn a_short_soak_finds_nothing_and_leaves_a_quarter_of_each_memory() {
    let findings = [(0, 25_000), (1, 25_000), (2, 12_000), (soak::SEEDS_TO_A_PAIR - 1, 6000)]
        .map(|(seed, frames)| soak::rig_of(seed).run(|| soak::play(seed, frames)))
        .into_iter()
        .fold(soak::Findings::default(), soak::Findings::merge);
    assert_eq!(findings.faults, [""; 0]);
    assert!(findings.screens.len() >= 12 && findings.power_cuts > 0 && findings.resets > 0, "{findings:?}");
    assert!(findings.screens.contains_key("lobby"), "{findings:?}");
    assert_eq!(findings.habits, soak::Habit::ALL.into());
    let [heap, _, stack, fast_ram] = findings.memory.map(|peak| peak.percent());
    assert!(
        [heap, stack, fast_ram].iter().all(|percent| (10..=75).contains(percent)),
        "{:?}",
        findings.memory
    );
}

#[test]
fn going_round_the_screens_again_takes_no_more_memory() {
    let mut player = Player::new();
    player.emulator.set_drawing(false);
    let mut go_round = || {
        for entry in [
            Entry::Seasons,
            Entry::Overgrowth,
            Entry::Riddles,
            Entry::Duel,
            Entry::Cartload,
            Entry::CiderPress,
        ] {
            player.enter(entry).press(Keys::A);
            if player.screen() == "game waiting" {
                player.choose(1);
            }
            player.skip_lessons().wait(40).pause_and_choose(PauseRow::Leave).press(Keys::B);
        }
        player.press(Keys::B).expect("title").wait(10);
        (player.emulator.heap().live, player.emulator.sprite_memory().live)
    };
    let rounds: Vec<_> = (0..4).map(|_| go_round()).collect();
    assert!(rounds[3].0 <= rounds[2].0 && rounds[3].1 <= rounds[2].1 && rounds[3].0 > 38_400, "{rounds:?}");
}

#[test]
fn a_panic_fails_the_test_shows_a_page_of_text_and_leaves_the_save_alone() {
    let stored = postcard::to_allocvec(&riddles::all()[0].round).unwrap();
    let mut player =
        Player::switch_on(Emulator::new(&Cartridge::built().patched(&stored, &vec![0xFF; stored.len()])));
    let save = player.emulator.save();
    let failure = catch_unwind(AssertUnwindSafe(|| _ = player.enter(Entry::Riddles).press(Keys::A).wait(60)))
        .unwrap_err();
    assert!(failure.downcast_ref::<String>().unwrap().contains("a sound pack holds what its index says"));
    for _ in 0..3 {
        let _ = catch_unwind(AssertUnwindSafe(|| player.emulator.frame(Keys::empty())));
    }
    let picture = player.emulator.picture();
    picture.save_png(boughfall_playtest::project_path("target/shots/panic.png")).unwrap();
    let ink = (0..240 * 160).filter(|at| picture.pixel(at % 240, at / 240)[0] < 128).count();
    assert!((1000..8000).contains(&ink), "{ink} dark pixels");
    assert!(player.emulator.save() == save);
}
