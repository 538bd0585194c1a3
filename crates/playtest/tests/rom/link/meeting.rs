//! Who gets into the lobby, and what the others are told.

use boughfall_playtest::games::link::{Sport, Stranger};
use boughfall_playtest::games::profiles;

use boughfall_playtest::{Keys, Pair, Player};

use super::{assert_leaves, assert_says, at_the_door, in_lobby, in_play, treasured_save};

#[test]
fn either_console_may_be_switched_on_first() {
    for first in 0..2 {
        let mut pair = Pair::empty(first as u32);
        pair.seat(first, at_the_door()).tap(first, Keys::A).expect("link searching").wait(200);
        pair.seat(1 - first, at_the_door()).wait(20).tap(1 - first, Keys::A);
        assert_says(&mut pair, &[0, 1], "lobby");
        assert_eq!([0, 1].map(|place| pair.report(place).value("side")), [0, 1], "the parent is side 0");
    }
}

#[test]
fn another_version_is_refused() {
    for place in 0..2 {
        let stranger = Stranger::Version.with_save(&treasured_save()).point_at_cable();
        let mut pair = Pair::empty(9);
        pair.seat(place, stranger).seat(1 - place, at_the_door()).tap(0, Keys::A).wait(40).tap(1, Keys::A);
        assert_says(&mut pair, &[0, 1], "link version");
        assert_leaves(&mut pair, 0);
        assert_leaves(&mut pair, 1);
    }
}

#[test]
fn games_that_no_longer_agree_are_stopped_on_both_consoles() {
    let stranger = Stranger::Rules.with_save(&treasured_save()).point_at_cable();
    let mut pair = Pair::new([at_the_door(), stranger], 3);
    pair.meet(0, 3).start(Sport::Duel).wait(200).hold(0, Keys::LEFT, 30).wait(30);
    assert!(pair.is_on("bout"), "they agree until a shot is taken");
    // Two different shots may pick the same group, and then they still do.
    if pair.tap(0, Keys::A).wait(40).is_on("bout") {
        pair.tap(0, Keys::A);
    }
    assert_says(&mut pair, &[0, 1], "link drifted");
    (0..2).for_each(|place| assert_leaves(&mut pair, place));
}

#[test]
fn a_third_console_is_told_of_on_all_three() {
    for mut pair in [in_lobby(10), in_play(Sport::Duel, 10)] {
        assert_says(pair.seat(2, at_the_door()).tap(2, Keys::A), &[0, 1, 2], "link crowded");
        (0..3).for_each(|place| assert_leaves(&mut pair, place));
    }
}

#[test]
fn with_no_cable_the_lobby_says_so() {
    let mut pair = Pair::empty(0);
    assert_says(pair.seat(0, at_the_door()).pull_plug(0).tap(0, Keys::A), &[0], "link searching");
    assert_leaves(pair.wait(60), 0);

    // This one has mGBA's own serial port.
    at_the_door()
        .press(Keys::A)
        .expect("link searching")
        .wait(60)
        .press(Keys::B)
        .expect("hall")
        .assert_smooth();
}

#[test]
fn a_linked_console_does_not_doze_off() {
    const OVER_A_MINUTE: u32 = 3700;
    let drowsy = profiles::made(|save| save.options.edit().idle_minutes = 1);
    let mut pair = Pair::new([Player::with_save(&drowsy).point_at_cable(), at_the_door()], 0);
    assert!(pair.meet(0, 0).wait(OVER_A_MINUTE).is_on("lobby"));
}
