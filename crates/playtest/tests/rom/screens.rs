use boughfall_playtest::games::{Entry, PauseRow, bough};
use boughfall_playtest::{Keys, Player};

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
