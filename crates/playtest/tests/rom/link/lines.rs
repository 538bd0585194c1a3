//! The SD line, the error bit and the empty places, as real cables and other emulators have them.

use boughfall_playtest::games::link::Sport;
use boughfall_playtest::{Faults, Keys, Pair};
use logic::Rng;

use super::{assert_leaves, assert_says, at_the_door, in_play};

/// Both have looked for each other for two seconds.
fn searching(faults: Faults) -> Pair {
    let mut pair = Pair::new([at_the_door(), at_the_door()], 1);
    pair.set_faults(faults).tap(0, Keys::A).wait(20).tap(1, Keys::A).wait(120);
    pair
}

#[test]
fn zeros_in_the_empty_places_are_no_third_console() {
    let zeros = Faults { has_zeros: true, ..Faults::default() };
    let mut alone = Pair::empty(0);
    alone.set_faults(zeros).seat(0, at_the_door()).pull_plug(0).tap(0, Keys::A).wait(300);
    assert!(alone.is_on("link searching"), "{:?}", alone.report(0));
    assert_leaves(&mut alone, 0);

    let mut pair = searching(zeros);
    assert!(pair.is_on("lobby"));
    assert_says(pair.seat(2, at_the_door()).tap(2, Keys::A), &[0, 1, 2], "link crowded");
}

#[test]
fn no_transfer_starts_while_sd_is_low() {
    let mut pair = searching(Faults { is_sd_low: true, ..Faults::default() });
    assert!(pair.is_on("link searching"));
    assert_eq!(pair.rash_transfers(), 0);
    assert_says(pair.set_faults(Faults::default()), &[0, 1], "lobby");
}

#[test]
fn transfers_with_the_error_bit_are_dropped() {
    let mut pair = searching(Faults { error_percent: 100, ..Faults::default() });
    assert!(pair.is_on("link searching"), "{:?}", pair.report(0));
    assert_says(pair.set_faults(Faults { error_percent: 5, ..Faults::default() }), &[0, 1], "lobby");
    let signs = pair.start(Sport::Duel).finish_game(&mut Rng::new(1));
    assert_eq!(signs[0].replace("won", "lost"), signs[1].replace("won", "lost"));
}

#[test]
fn both_consoles_count_down_after_a_pause_and_after_a_break() {
    let mut pair = in_play(Sport::Duel, 2);
    let mut assert_counts_down = |interrupt: fn(&mut Pair)| {
        interrupt(&mut pair);
        pair.wait_until("the game", |pair| pair.is_on("bout"));
        let steps = |pair: &Pair| [0, 1].map(|place| pair.report(place).value("steps"));
        let before = steps(pair.wait(20));
        assert_eq!(steps(pair.wait(60)), [before[0]; 2]);
        assert!(steps(pair.wait(60)) > before);
    };
    assert_counts_down(|pair| _ = pair.tap(0, Keys::START).expect("link pause").tap(1, Keys::A));
    assert_counts_down(|pair| _ = pair.pull_plug(1).expect("link silent").plug_in(1));
}
