use boughfall_playtest::games::{Entry, PauseRow, bough};
use boughfall_playtest::{Keys, Player};

#[test]
fn presses_during_a_fade_are_kept() {
    let mut player = Player::new();
    player.tap(Keys::A).tap(Keys::A).tap(Keys::A).expect("lesson");
}

#[test]
fn b_goes_back_all_the_way() {
    let mut player = Player::new();
    player.enter(Entry::Seasons).expect("map").press(Keys::B).expect("menu").press(Keys::B).expect("title");
}

#[test]
fn a_pause_leaves_the_game_as_it_was_and_restart_does_not() {
    let mut player = Player::in_first_round();
    let before = player.play_turns(&bough::season_rounds()[0].proof[..1]).report().figures;
    player.pause_and_choose(PauseRow::HowToPlay).expect("lesson").press(Keys::B).press(Keys::START);
    assert_eq!(player.expect("bough").report().figures, before);
    assert_eq!(player.pause_and_choose(PauseRow::Restart).expect("bough").report().figures, [0; 4]);
}

#[test]
fn the_map_stops_at_the_third_round_that_is_not_won() {
    let mut player = Player::new();
    assert_eq!(player.enter(Entry::Seasons).hold(Keys::RIGHT, 120).report().figures[0], 2);
}
