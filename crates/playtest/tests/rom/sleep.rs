//! Sleep and reset.

use boughfall_playtest::games::profiles;
use boughfall_playtest::games::{Entry, PauseRow, press};
use boughfall_playtest::{Keys, Player, RESET, SLEEP};
use logic::bough::Pace;
use logic::replay::Which;
use logic::save::Solo;

fn is_blank(player: &Player) -> bool {
    let picture = player.emulator.picture();
    (0..160).all(|y| (0..240).all(|x| picture.pixel(x, y) == picture.pixel(0, 0)))
}

/// The loudest sample of the next second.
fn peak(player: &mut Player) -> u16 {
    player.emulator.start_recording();
    player.wait(60).emulator.take_recording().as_flattened().iter().map(|s| s.unsigned_abs()).max().unwrap()
}

#[track_caller]
fn assert_falls_asleep(player: &mut Player) {
    player.wait(60).assert_smooth();
    assert_eq!(peak(player), 0);
    assert!(is_blank(player));
    let figures = player.take_figures().0;
    assert!(figures.worst < 0.2, "{figures}");
}

#[track_caller]
fn assert_wakes_at(player: &mut Player, screen: &str) {
    player.hold(SLEEP, 90).expect(screen).assert_smooth();
    assert!(!is_blank(player));
    assert!(peak(player) > 500);
}

/// Each game, some way in, with the name of a value that tells how far.
fn games_in_hand() -> [(Player, &'static str); 3] {
    let mut round = Player::in_first_round();
    round.tap(Keys::A).wait(120);
    let mut delivery = Player::in_delivery();
    delivery.tap(Keys::UP).wait(300);
    let mut vat = Player::at_vat(press::HUGE);
    vat.press_cells(&press::dead_end(press::HUGE)[..1]).settle();
    [(round, "shots"), (delivery, "frames"), (vat, "fruit")]
}

#[track_caller]
fn assert_continues(player: &mut Player, game: &str, name: &str, value: i32) {
    if player.carry_on().wait(60).screen() == "pause" {
        player.press(Keys::B);
    }
    assert_as_far_in(player.expect(game), name, value);
}

/// Cartload's value is its clock, which runs on while the pause sign comes down.
#[track_caller]
fn assert_as_far_in(player: &Player, name: &str, value: i32) {
    let report = player.report();
    let slack = if report.screen == "cartload" { 15 } else { 0 };
    assert!(value > slack && (value..=value + slack).contains(&report.value(name)), "{value}: {report:?}");
}

#[test]
fn only_the_whole_chord_wakes_it_and_the_picture_is_as_it_was() {
    let mut player = Player::in_first_round();
    let board = player.wait(200).board_canvas();
    player.take_figures();
    assert_falls_asleep(player.hold(SLEEP, 200));
    for key in SLEEP {
        assert_falls_asleep(player.hold(Keys::all() - key, 5));
    }
    assert_wakes_at(&mut player, "pause");
    assert!(player.press(Keys::B).expect("bough").board_canvas() == board);
}

#[test]
fn every_game_comes_back_paused_and_untouched() {
    for (mut player, name) in games_in_hand() {
        let before = player.report();
        player.take_figures();
        assert_falls_asleep(player.hold(SLEEP, 3));
        assert_wakes_at(&mut player, "pause");
        let after = player.press(Keys::B).expect(&before.screen).report();
        assert_as_far_in(&player, name, before.value(name));
        if before.screen != "cartload" {
            assert_eq!(after.values, before.values);
        }
    }
}

#[test]
fn the_pause_menu_says_how_to_wake_and_then_sleeps() {
    for (mut player, _) in games_in_hand() {
        player.pause_and_choose(PauseRow::Sleep).expect("sleep").take_figures();
        assert_falls_asleep(player.tap(Keys::A));
        assert_wakes_at(&mut player, "pause");
    }
}

#[test]
fn it_sleeps_five_minutes_after_the_last_press() {
    let mut player = Player::new();
    player.emulator.set_drawing(false);
    player.wait(600).tap(Keys::UP).wait(5 * 3584 - 20).emulator.set_drawing(true);
    assert!(!is_blank(player.wait(1)));
    assert_falls_asleep(&mut player);
    assert_wakes_at(&mut player, "title");
}

#[test]
fn it_sleeps_at_any_point_of_a_fade() {
    for frames in (0..24).step_by(3) {
        let mut player = Player::new();
        assert_falls_asleep(player.tap(Keys::START).wait(frames).tap(SLEEP).wait(20));
        assert_wakes_at(&mut player, "menu");
    }
}

#[test]
fn switching_off_during_sleep_keeps_the_game() {
    for (mut player, name) in games_in_hand() {
        let before = player.report();
        player.take_figures();
        assert_falls_asleep(player.tap(SLEEP));
        assert_continues(player.cut_power(), &before.screen, name, before.value(name));
    }
}

#[test]
fn a_reset_reaches_the_title_once_with_the_game_kept() {
    for (mut player, name) in games_in_hand() {
        let before = player.report();
        player.hold(RESET, 150);
        for _ in 0..120 {
            assert_eq!(player.hold(RESET, 1).screen(), "title");
            assert!(!is_blank(&player));
        }
        assert!(peak(&mut player) > 500);
        assert_continues(&mut player, &before.screen, name, before.value(name));
    }
}

#[test]
fn a_reset_works_in_a_fade_and_sleep_works_after_it() {
    let mut player = Player::new();
    player.enter(Entry::Cartload).tap(Keys::B).tap(RESET).expect("title").take_figures();
    assert_falls_asleep(player.tap(SLEEP));
    assert_wakes_at(&mut player, "title");
}

#[test]
fn it_does_not_fall_asleep_while_a_replay_plays() {
    let mut player = Player::new();
    player.emulator.set_drawing(false);
    let mut mirror = player.start_overgrowth(Pace::Rampant);
    while !mirror.rules.is_over() {
        mirror.play(&mut player, mirror.rules.frames() < 4000);
    }
    let sram = profiles::edited(&player.expect("lost").finish_saving().sram(), |save| {
        save.options.edit().idle_minutes = 1
    });
    let player = &mut Player::with_save(&sram);
    player.emulator.set_drawing(false);
    let (_, frames) = player.open_page(Solo::Overgrowth).start_replay(Which::Last).watch_to_the_end();
    assert!(frames > 3584 + 300, "{frames}");
    player.wait(3584).emulator.set_drawing(true);
    assert_falls_asleep(player);
}
