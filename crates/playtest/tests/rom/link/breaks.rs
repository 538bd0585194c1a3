//! The cable is pulled, or the partner goes away.

use boughfall_playtest::games::link::Sport;
use boughfall_playtest::{Keys, Pair, RESET};
use logic::Rng;

use super::{SPORTS, assert_leaves, assert_says, at_the_door, in_lobby, in_play};

/// `go_there` starts in a new lobby.
fn pull_the_cable(seed: u32, moments: u32, go_there: impl Fn(&mut Pair, Sport, &mut Rng)) {
    let mut pair = in_lobby(seed);
    let mut whim = Rng::new(seed);
    for moment in 0..moments {
        go_there(&mut pair, SPORTS[moment as usize % 2], &mut whim);
        let place = whim.between(0, 1) as usize;
        assert_says(pair.pull_plug(place), &[0, 1], "link silent");
        assert_leaves(&mut pair, 0);
        assert_leaves(&mut pair, 1);
        pair.plug_in(place).meet(place, moment);
    }
}

#[test]
fn the_cable_is_pulled_in_the_lobby_and_on_the_way_out_of_it() {
    pull_the_cable(11, 18, |pair, _, whim| {
        let keys = [Keys::DOWN, Keys::A][whim.between(0, 1) as usize];
        pair.hold(whim.between(0, 1) as usize, keys, 1).wait(whim.between(0, 30) as u32);
    });
}

#[test]
fn the_cable_is_pulled_in_play() {
    pull_the_cable(12, 24, |pair, sport, whim| {
        pair.start(sport);
        for _ in 0..whim.between(10, 90) {
            // A game can end this soon, and more presses would then lead out of the match.
            if !pair.is_on("bout") {
                break;
            }
            pair.fidget(whim);
        }
    });
}

#[test]
fn the_cable_is_pulled_at_a_result() {
    pull_the_cable(13, 8, |pair, sport, whim| {
        pair.start(sport).finish_game(whim);
        pair.wait_until("rest", |pair| pair.reports().all(|report| report.at_rest));
        let keys = [Keys::DOWN, Keys::A][whim.between(0, 1) as usize];
        pair.hold(0, keys, 1).wait(whim.between(0, 12) as u32);
    });
}

#[test]
fn a_short_break_resumes_and_a_long_one_is_given_up() {
    for sport in SPORTS {
        let mut pair = in_play(sport, 5);
        let mut whim = Rng::new(5);
        for (place, frames) in [(0, 3), (1, 20), (0, 60), (1, 300)] {
            pair.fidget(&mut whim);
            pair.pull_plug(place).wait(frames);
            assert_eq!(pair.is_on("link silent"), frames >= 60);
            assert_says(pair.plug_in(place), &[0, 1], "bout");
        }
        let signs = pair.finish_game(&mut whim);
        assert_eq!(signs[0].replace("won", "lost"), signs[1].replace("won", "lost"));
        assert!(signs[0] != signs[1] || signs[0] == "game drawn", "{signs:?}");

        pair.pull_plug(1).expect("link lost");
        assert_leaves(&mut pair, 0);
        assert_leaves(&mut pair, 1);
    }
}

#[test]
fn a_transfer_that_hangs_is_given_up() {
    let mut pair = in_play(Sport::Duel, 4);
    let before = pair.report(0).value("steps");
    assert!(pair.hang_transfer(0).wait(60).is_on("bout"));
    assert!(pair.report(0).value("steps") > before + 40);
}

#[test]
fn a_partner_leaves() {
    for place in 0..2 {
        let mut pair = in_lobby(6);
        assert_says(pair.tap(place, Keys::B), &[1 - place], "link left");
        assert_leaves(&mut pair, 1 - place);
    }
}

#[test]
fn a_partner_resets() {
    for (place, sport) in SPORTS.into_iter().enumerate() {
        let mut pair = in_play(sport, 7);
        pair.tap(place, RESET);
        assert_says(&mut pair, &[1 - place], "link left");
        assert_says(&mut pair, &[place], "title");
        assert_leaves(&mut pair, 1 - place);
    }
}

#[test]
fn a_partner_is_switched_off_and_comes_back() {
    for (place, sport) in SPORTS.into_iter().enumerate() {
        let mut pair = in_play(sport, 8);
        pair.unseat(place);
        assert_says(&mut pair, &[1 - place], "link silent");
        pair.seat(place, at_the_door()).tap(place, Keys::A);
        assert_says(&mut pair, &[1 - place], "link reset");
        assert_leaves(&mut pair, 1 - place);
        pair.tap(1 - place, Keys::A).expect("lobby");
    }
}
