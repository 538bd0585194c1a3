use boughfall_playtest::games::bough::{self};
use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::{Entry, PLAY_KEYS};
use boughfall_playtest::{Keys, Player};

const SILENCE: [(Setting, i32); 2] = [(Setting::Music, -3), (Setting::Effects, -3)];
/// The row of Options in the pause menu.
const FROM_PAUSE: usize = 3;

fn in_round(settings: &[(Setting, i32)]) -> Player {
    let mut player = Player::with_settings(settings);
    player.start_seasons();
    player
}

/// From the lowest sample to the highest, while `play` goes on.
fn swing(player: &mut Player, play: impl FnOnce(&mut Player) -> &mut Player) -> i32 {
    player.emulator.start_recording();
    let samples = play(player).emulator.take_recording();
    let left = || samples.iter().map(|sample| i32::from(sample[0]));
    left().max().unwrap() - left().min().unwrap()
}

fn palettes(player: &Player) -> Vec<u8> {
    player.emulator.read_bytes(0x0500_0000, 1024)
}

#[test]
fn each_pip_is_louder_than_the_last_from_power_on() {
    for (setting, other) in [(Setting::Music, Setting::Effects), (Setting::Effects, Setting::Music)] {
        let swings = [-3, -2, -1, 0, 1].map(|steps| {
            let mut player = Player::with_settings(&[(setting, steps), (other, -3)]);
            swing(&mut player, |player| player.press(Keys::START).wait(60))
        });
        assert!(swings[0] == 0 && swings.is_sorted_by(|a, b| a < b), "{setting:?}: {swings:?}");
    }
}

#[test]
fn the_music_is_turned_down_at_once() {
    let mut player = Player::new();
    let before = swing(player.enter(Entry::Options), |player| player.wait(30));
    let after = swing(player.adjust(Setting::Music, -3).wait(15), |player| player.wait(30));
    assert!(after < before / 20, "{before} became {after}");
}

#[test]
fn no_setting_of_sound_or_picture_changes_the_game() {
    let play = |settings: &[(Setting, i32)]| {
        let mut player = in_round(settings);
        let picture = player.wait(1).emulator.picture();
        let values = player.fidget(7, 300, PLAY_KEYS).wait(200).report().values;
        (picture, values, player.board_canvas())
    };
    let (usual_picture, values, board) = play(&[]);
    assert!(values.get("shots") > Some(0));
    let mut pictures = vec![usual_picture];
    let seen = [(Setting::Guide, -1), (Setting::Guide, -2), (Setting::LessMotion, 1), (Setting::Bright, 1)];
    for setting in seen {
        let (picture, its_values, its_board) = play(&[setting]);
        assert!(its_values == values && its_board == board, "{setting:?} changed the game");
        assert!(!pictures.contains(&picture), "{setting:?} changed nothing");
        pictures.push(picture);
    }
    assert_eq!(play(&SILENCE).1, values);
}

#[test]
fn aim_speed_and_repeat_change_how_far_a_held_button_turns() {
    let turned = |settings: &[(Setting, i32)], key| in_round(settings).hold(key, 30).value("aim");
    assert!(turned(&[(Setting::AimSpeed, -1)], Keys::RIGHT) < turned(&[], Keys::RIGHT));
    let usual = turned(&[], Keys::R);
    assert!(turned(&[(Setting::RepeatDelay, 1)], Keys::R) < usual);
    assert!(turned(&[(Setting::RepeatRate, 1)], Keys::R) > usual);
}

#[test]
fn gentle_and_idle_sleep_survive_a_power_cut() {
    let foot_of_list = |settings: &[(Setting, i32)]| {
        let mut player = Player::with_settings(settings);
        player.enter(Entry::Options).press(Keys::UP).wait(30);
        // Without the scenery that moves behind it.
        player.signs_canvas()
    };
    let usual = foot_of_list(&[]);
    assert!(foot_of_list(&[(Setting::Gentle, 2)]) == usual);
    assert!(foot_of_list(&[(Setting::Gentle, 1)]) != usual);
    assert!(foot_of_list(&[(Setting::IdleSleep, 1)]) != usual);
}

#[test]
fn a_job_moves_to_another_button_and_back() {
    let mut player = Player::new();
    player.enter(Entry::Options).choose(Setting::SlingButtons as usize).choose(0).press(Keys::DOWN).wait(10);
    let mut player = player.switched_off_and_on();
    assert_eq!(player.start_seasons().tap(Keys::A).wait(90).value("shots"), 0);
    assert_eq!(player.tap(Keys::DOWN).wait(90).value("shots"), 1);
    player.press(Keys::START).choose(FROM_PAUSE).choose(Setting::SlingButtons as usize).choose(8);
    player.press(Keys::B).press(Keys::B).press(Keys::B).expect("bough");
    assert_eq!(player.tap(Keys::A).wait(90).value("shots"), 2);
}

#[test]
fn brightness_changes_over_a_game_at_once_and_drops_no_frame() {
    let mut player = Player::in_first_round();
    player.press(Keys::START).take_figures();
    let plain = palettes(player.choose(FROM_PAUSE).adjust(Setting::Bright, 0));
    let bright = palettes(player.tap(Keys::RIGHT));
    assert!(bright[..512] != plain[..512] && bright[512..] != plain[512..]);
    assert_eq!(palettes(player.tap(Keys::RIGHT)), plain);
    player.tap(Keys::RIGHT).hold(Keys::DOWN, 120).wait(1).press(Keys::B).press(Keys::B).expect("bough");
    player.wait(30).assert_smooth();
}

#[test]
fn a_bright_cartridge_changes_scene_without_a_dropped_frame() {
    in_round(&[(Setting::Bright, 1)]).assert_smooth();
}

#[test]
fn erasing_asks_twice_and_only_from_the_main_menu() {
    let has_game = |player: &mut Player| {
        let mut again = player.wait(120).switched_off_and_on();
        again.press(Keys::START).expect("menu").is("has continue")
    };
    let mut player = Player::in_first_round();
    player.play_turns(&bough::season_rounds()[0].proof[..1]).press(Keys::START).choose(FROM_PAUSE);
    assert_eq!(player.press(Keys::UP).value("row"), Setting::Gentle as i32);

    let mut player = player.wait(60).switched_off_and_on();
    player.enter(Entry::Options).choose(Setting::Erase as usize).expect("erase").press(Keys::A);
    player.expect("options").press(Keys::A).choose(1).expect("erase-again").press(Keys::A);
    assert!(has_game(player.expect("options")));
    player.press(Keys::A).choose(1).choose(1).expect("menu").assert_smooth();
    assert!(!has_game(&mut player));
    player.enter(Entry::Seasons).press(Keys::A).expect("story").skip_scenes().expect("lesson");
}
