use boughfall_playtest::games::press::{DEAL_ROW, HOW_TO_PLAY_ROW};
use boughfall_playtest::games::{Entry, PauseRow, bough};
use boughfall_playtest::{Keys, Player};
use logic::cartload::Goal;

use crate::sight::says;

#[test]
fn presses_during_a_fade_are_kept() {
    let mut player = Player::new();
    player.tap(Keys::A).tap(Keys::A).tap(Keys::A).expect("story");
}

#[test]
fn b_goes_back_all_the_way() {
    let mut player = Player::new();
    player.enter(Entry::Seasons).expect("map").press(Keys::B).expect("menu").press(Keys::B).expect("title");
}

#[test]
fn a_pause_leaves_the_game_as_it_was_and_restart_does_not() {
    let mut player = Player::in_first_round();
    let before = player.play_turns(&bough::season_rounds()[0].proof[..1]).report().values;
    player.pause_and_choose(PauseRow::HowToPlay).expect("lesson").press(Keys::B).press(Keys::START);
    assert_eq!(player.expect("bough").report().values, before);
    player.pause_and_choose(PauseRow::Restart).expect("bough");
    assert_eq!(["aim", "shots", "score", "busy"].map(|name| player.value(name)), [0; 4]);
}

#[test]
fn a_continued_game_is_left_for_the_screen_of_its_mode() {
    let (mut riddle, mut market) = (Player::new(), Player::new());
    riddle.start_riddle();
    market.start_trip(Goal::MarketDay, 0);
    for (mut player, screen) in [
        (Player::in_first_round(), "map"),
        (riddle, "map"),
        (market, "cartload setup"),
        (Player::in_parcel(1), "parcel shelves"),
        (Player::at_vat(Default::default()), "press setup"),
        (Player::in_vintage(1), "vintage shelf"),
        (Player::in_example(0), "packs"),
    ] {
        player.pause_and_choose(PauseRow::Leave).finish_saving().cut_power().carry_on();
        if player.screen() != "pause" {
            player.press(Keys::START);
        }
        player.expect("pause").press(Keys::UP).press(Keys::A).skip_scenes().expect(screen);
        assert!(player.press(Keys::B).expect("menu").is("has continue"), "{screen}");
        player.enter(Entry::Records).press(Keys::B).expect("menu").assert_smooth();
    }
}

#[test]
fn in_a_setup_the_shoulders_leap_only_on_the_deal_and_start_plays_from_any_row() {
    let player = &mut Player::new();
    player.enter(Entry::CiderPress).press(Keys::R).point_at(DEAL_ROW).press(Keys::R);
    assert!(says(player, "101"));
    player.choose(HOW_TO_PLAY_ROW).expect("lesson").press(Keys::B).expect("press setup");
    player.press(Keys::START).skip_lessons().expect("press").assert_smooth();
    Player::new().enter(Entry::Cartload).press(Keys::UP).press(Keys::START).skip_lessons().expect("cartload");
}

#[test]
fn the_pages_of_a_lesson_go_round() {
    let player = &mut Player::new();
    let pages = player.enter(Entry::CiderPress).choose(HOW_TO_PLAY_ROW).value("pages");
    assert_eq!(player.press(Keys::LEFT).value("page"), pages - 1);
    assert_eq!(player.press(Keys::RIGHT).value("page"), 0);
}

#[test]
fn the_map_stops_at_the_third_round_that_is_not_won() {
    let mut player = Player::new();
    assert_eq!(player.enter(Entry::Seasons).hold(Keys::RIGHT, 120).place().unwrap().to_string(), "Spring 3");
}

#[test]
#[should_panic = r#"the screen "menu" reports no "score", only ["has continue", "row"]"#]
fn asking_for_a_value_that_a_screen_lacks_names_those_that_it_has() {
    Player::new().press(Keys::START).expect("menu").value("score");
}

#[test]
fn a_waiting_game_on_a_full_board_is_offered_within_the_load_of_a_frame() {
    let (mut player, _) = Player::on_board(bough::great_windfall());
    player.pause_and_choose(PauseRow::Leave).finish_saving().cut_power();
    assert!(player.is_offered_continue());
    player.press(Keys::DOWN).press(Keys::UP).enter(Entry::Seasons).press(Keys::A).expect("game waiting");
    let figures = player.assert_smooth();
    assert!(figures.worst <= 70.0, "{figures}");
}
