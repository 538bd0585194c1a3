//! The gate between the buttons and the screens. Every run tries the same cases.

use boughfall_logic::Rng;
use boughfall_logic::keys::{CHORD_FRAMES, Chord, ChordEvent, Gate, Intake, Keys, MOST_WAITING, REST_FRAMES};

const NONE: Keys = Keys::empty();

/// The presses that a screen gets, frame by frame.
fn presses(gate: &mut Gate, contacts: impl IntoIterator<Item = Keys>, held_back: Keys) -> Vec<Keys> {
    let frame = |contacts| {
        gate.read(contacts, held_back);
        gate.deliver(held_back).all_pressed()
    };
    contacts.into_iter().map(frame).collect()
}

fn held(keys: Keys, frames: u8) -> Vec<Keys> {
    vec![keys; frames.into()]
}

fn in_order(presses: &[Keys]) -> Vec<Keys> {
    presses.iter().copied().filter(|keys| !keys.is_empty()).collect()
}

/// One button changes at a time. SELECT is left out, so that no chord is ever completed.
fn random_contacts(seed: u32) -> Vec<Keys> {
    let (mut rng, mut keys) = (Rng::new(seed), NONE);
    let buttons: Vec<_> = (Keys::all() - Keys::SELECT).iter().collect();
    let mut frame = || {
        keys.toggle(if rng.below(3) == 0 { buttons[rng.below(1 + seed as usize % 9)] } else { NONE });
        keys
    };
    [held(NONE, 2), (0..300).map(|_| frame()).collect(), held(NONE, 20)].concat()
}

/// A press is a contact that was open in the two frames before.
fn plain_presses(contacts: &[Keys]) -> Vec<Keys> {
    [NONE; 2].into_iter().chain(contacts.windows(3).map(|frames| frames[2] - frames[1] - frames[0])).collect()
}

/// On a screen that the player has just reached with `key`, and still holds.
fn arriving_by(key: Keys, intake: Intake) -> Gate {
    let mut gate = Gate::default();
    presses(&mut gate, [key], NONE);
    gate.leave_screen();
    gate.enter_screen(intake);
    gate
}

#[test]
fn a_game_gets_every_press_in_its_own_frame_and_no_bounce() {
    for contacts in (0..200).map(random_contacts) {
        assert_eq!(presses(&mut Gate::default(), contacts.clone(), NONE), plain_presses(&contacts));
    }
}

#[test]
fn presses_that_are_held_back_come_in_order_and_soon() {
    for contacts in (0..200).map(random_contacts) {
        let timed = |presses: Vec<Keys>| presses.into_iter().enumerate().filter(|(_, keys)| !keys.is_empty());
        let got = presses(&mut Gate::default(), contacts.clone(), Chord::KEYS);
        assert_eq!(in_order(&got), in_order(&plain_presses(&contacts)));
        for ((given, _), (pressed, _)) in timed(got).zip(timed(plain_presses(&contacts))) {
            assert!(given - pressed <= 3 * usize::from(CHORD_FRAMES), "{pressed} came at {given}");
        }
    }
}

#[test]
fn a_bounce_does_not_start_a_hold_again() {
    let mut gate = Gate::default();
    presses(&mut gate, [held(Keys::LEFT, 9), held(NONE, 1)].concat(), NONE);
    gate.read(Keys::LEFT, NONE);
    assert_eq!(gate.deliver(NONE).frames_down(Keys::LEFT), 11);
}

#[test]
fn a_chord_within_six_frames_gives_no_press_that_is_held_back_and_begins_only_once() {
    let mut rng = Rng::new(0);
    for chord in Chord::ALL.repeat(500) {
        let times: Vec<_> =
            chord.keys().iter().map(|key| (key, rng.below(usize::from(CHORD_FRAMES) + 1))).collect();
        let (mut gate, mut events) = (Gate::default(), Vec::new());
        for frame in 0..60 {
            let down = times.iter().filter(|&&(_, time)| (time..30).contains(&frame)).map(|&(key, _)| key);
            events.extend(gate.read(down.collect(), Chord::KEYS));
            let pad = gate.deliver(Chord::KEYS);
            assert_eq!(pad.all_pressed() | pad.all_held(), NONE, "{times:?}");
        }
        let is_at_once = times.iter().all(|&(_, time)| time == times[0].1);
        assert_eq!(
            events,
            [ChordEvent::Begun, ChordEvent::Completed(chord)][is_at_once.into()..],
            "{times:?}"
        );
    }
}

#[test]
fn select_alone_counts_when_it_is_let_go_or_after_half_a_second() {
    for (frames, due) in [(4, 5), (20, 21), (60, 30)] {
        let got =
            presses(&mut Gate::default(), [held(Keys::SELECT, frames), held(NONE, 9)].concat(), Keys::SELECT);
        assert_eq!((in_order(&got), got[due]), (vec![Keys::SELECT], Keys::SELECT));
    }
}

#[test]
fn no_new_screen_sees_what_was_held_when_it_opened() {
    for intake in [Intake::TypeAhead, Intake::Fresh, Intake::AfterTapping, Intake::AfterRest] {
        let mut gate = arriving_by(Keys::DOWN, intake);
        for contacts in [held(Keys::DOWN, 50), held(NONE, 1), held(Keys::DOWN, 50)].concat() {
            gate.read(contacts, NONE);
            assert_eq!(gate.deliver(NONE).all_held(), NONE, "{intake:?}");
        }
        assert_eq!(presses(&mut gate, [NONE, NONE, Keys::DOWN], NONE)[2], Keys::DOWN);
    }
}

#[test]
fn a_screen_that_awaits_a_rest_takes_the_first_press_after_half_a_second_and_none_before() {
    for gap in 1..2 * REST_FRAMES {
        let taps = [held(NONE, gap), held(Keys::A, 4)].concat().repeat(5);
        let got = presses(&mut arriving_by(Keys::UP, Intake::AfterRest), taps, NONE);
        assert_eq!(in_order(&got).len(), if gap > REST_FRAMES { 5 } else { 0 }, "{gap}");
    }
}

#[test]
fn a_game_ignores_a_button_that_is_still_being_tapped_until_the_player_rests_or_steers() {
    for key in [Keys::A, Keys::B] {
        let taps = [held(NONE, 10), held(key, 4)].concat().repeat(5);
        for (between, expected) in [(vec![], 0), (held(NONE, REST_FRAMES), 5), (held(Keys::LEFT, 1), 6)] {
            let gate = &mut arriving_by(key, Intake::AfterTapping);
            let got = presses(gate, [taps.clone(), between, taps.clone()].concat(), NONE);
            assert_eq!((in_order(&got).len(), gate.is_refusing()), (expected, expected == 0));
        }
    }
}

#[test]
fn steering_that_began_on_the_way_to_a_game_ends_the_tapping_too() {
    for (before, on_the_way, expected) in [
        (NONE, Keys::LEFT, vec![Keys::A]),
        (Keys::LEFT, Keys::LEFT, vec![]),
        (NONE, Keys::A, vec![]),
        (NONE, Keys::B, vec![]),
    ] {
        let mut gate = Gate::default();
        presses(&mut gate, [before, before | Keys::A], NONE);
        gate.leave_screen();
        [before, before, on_the_way].into_iter().for_each(|contacts| _ = gate.read(contacts, NONE));
        gate.enter_screen(Intake::AfterTapping);
        let got = presses(&mut gate, [on_the_way, NONE, NONE, Keys::A], NONE);
        assert_eq!(in_order(&got), expected, "{before:?}, then {on_the_way:?}");
    }
}

#[test]
fn presses_on_the_way_are_kept_up_to_a_limit_for_a_menu_and_after_b() {
    for (key, intake, kept) in [
        (Keys::A, Intake::TypeAhead, MOST_WAITING),
        (Keys::B, Intake::AfterTapping, MOST_WAITING),
        (Keys::START, Intake::AfterTapping, 0),
        (Keys::B, Intake::Fresh, 0),
    ] {
        let mut gate = Gate::default();
        presses(&mut gate, [key], NONE);
        gate.leave_screen();
        [Keys::DOWN, NONE, NONE].repeat(1000).into_iter().for_each(|contacts| _ = gate.read(contacts, NONE));
        gate.enter_screen(intake);
        assert_eq!(in_order(&presses(&mut gate, held(NONE, 100), NONE)), vec![Keys::DOWN; kept]);
    }
}
