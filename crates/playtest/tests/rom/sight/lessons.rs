//! Bough's lessons come when they are needed.

use boughfall_playtest::games::{Entry, seasons};
use boughfall_playtest::{Keys, Player};

use super::says;

/// Turns every page of the lesson that is up, if one is.
fn read_lessons(player: &mut Player, mut read: impl FnMut(&Player)) {
    while player.screen() == "lesson" {
        read(player.wait(10));
        player.press(Keys::A);
    }
}

#[test]
fn par_the_basket_streaks_and_the_lift_are_taught_in_the_first_rounds_and_a_few_at_a_time() {
    let mut untaught =
        vec!["Win within par", "fills your basket", "It bursts", "hit in a row", "six or more"];
    let player = &mut Player::new();
    player.enter(Entry::Seasons).press(Keys::A).skip_scenes();
    for round in seasons::in_order().take(5) {
        assert!(player.screen() != "lesson" || player.value("pages") <= 3);
        read_lessons(player, |page| untaught.retain(|words| !says(page, words)));
        player.play_proof(seasons::file_of(round)).expect("won").press(Keys::A);
    }
    assert_eq!(untaught, [""; 0]);
}
