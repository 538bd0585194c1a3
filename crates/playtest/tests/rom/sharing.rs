//! Rounds that leave a cartridge as a code or over the cable, and come into another.

use boughfall_playtest::games::link::Stranger;
use boughfall_playtest::games::sharing::{longest_round, save_of, short_round, with_rounds};
use boughfall_playtest::games::workshop::Job;
use boughfall_playtest::games::{Entry, saves};
use boughfall_playtest::{Keys, Pair, Player};
use logic::bough::{MAX_NAME, Round};
use logic::save::{Slot, WORKSHOP_SLOTS};
use logic::share;

/// The round in a slot, and whether it is cleared, as the save memory has it.
fn kept(player: &Player, slot: usize) -> Option<(Round, bool)> {
    player.profile().workshop[slot].as_ref().map(|made| (made.round(), made.cleared))
}

fn name(player: &mut Player) -> String {
    kept(player.wait(60), 0).expect("the round is still there").0.name.as_str().into()
}

#[test]
fn the_qr_code_in_a_screenshot_is_the_round_and_costs_no_frame() {
    for (round, pages) in [(short_round(), 1), (longest_round(), 2)] {
        let mut player = with_rounds(&[(round.clone(), true)]);
        let code = player.show_first_code().read_code();
        assert_eq!(share::decode_shared(&code).map(|shared| shared.level), Ok(round.into()));
        assert_eq!(player.value("pages"), pages, "{code}");
        player.press(Keys::RIGHT).assert_smooth();
    }
}

#[test]
fn a_slip_keeps_the_text_and_can_be_mended_in_its_middle() {
    let code = share::encode(&short_round());
    let (before, after) = code.split_at(7);
    let wrong = if after.starts_with('X') { "Y" } else { "X" };
    let mut player = with_rounds(&[(longest_round(), false)]);
    player.open_code_keyboard().type_text(&format!("{before}{wrong}{}", &after[1..]));
    player.press(Keys::START).expect("code refused").press(Keys::A).expect("entering code");
    player.press(Keys::SELECT).expect("drop code").press(Keys::A).expect("entering code");
    assert_eq!(player.value("length"), code.len() as i32);
    assert_eq!(kept(&player, 1), None);

    player.tap_times(Keys::L, after.len() - 1);
    assert_eq!(player.press(Keys::B).value("caret"), 7);
    player.type_text(&after[..1]).press(Keys::START).wait(60).assert_smooth();
    assert_ne!(player.screen(), "entering code");
    assert_eq!(kept(&player, 0), Some((longest_round(), false)));
    assert_eq!(kept(&player, 1), Some((short_round(), false)));
}

#[test]
fn a_typed_round_that_cannot_be_won_is_not_cleared_and_cannot_be_passed_on() {
    let code = "1G7PK-JM85G-5MC29-YFHZF-11K";
    let mut player = with_rounds(&[]);
    player.open_code_keyboard().type_text(&code.replace('-', "")).press(Keys::START).expect("shelf").wait(60);
    assert_eq!(kept(&player, 0), Some((share::decode(code).unwrap(), false)));
    player.do_job(Job::Share).expect("not-cleared");
}

#[test]
fn the_longest_code_can_be_typed() {
    let mut player = with_rounds(&[]);
    player.open_code_keyboard().type_text(&share::encode(&longest_round()));
    player.press(Keys::START).wait(90).assert_smooth();
    assert_eq!(kept(&player, 0), Some((longest_round(), false)));
}

#[test]
fn a_name_is_never_empty_and_never_too_long() {
    let mut player = with_rounds(&[(short_round(), true)]);
    player
        .open_name_keyboard()
        .hold(Keys::B, 150)
        .wait(1)
        .type_text(" ")
        .press(Keys::START)
        .expect("no name");
    player.press(Keys::A).expect("naming");
    player.type_text("Jo's 2nd!").press(Keys::START).assert_smooth();
    assert_eq!(name(&mut player), "Jo's 2nd!");

    let mut player = with_rounds(&[(short_round(), true)]);
    player.open_name_keyboard().hold(Keys::B, 150).wait(1).type_text(&"i".repeat(MAX_NAME + 2));
    assert_eq!(name(player.press(Keys::START)), "i".repeat(MAX_NAME));
}

/// Both are in the lobby, and `sender` has chosen to send.
fn sending(rounds: [&[(Round, bool)]; 2], sender: usize) -> Pair {
    let mut pair = Pair::new(rounds.map(|rounds| with_rounds(rounds).point_at_cable()), 8);
    pair.meet(0, 5).offer_round(sender);
    pair
}

#[test]
fn a_round_crosses_the_cable_either_way_even_a_noisy_one() {
    let theirs = [(short_round(), false), (short_round(), true), (longest_round(), true)];
    let ours = [(short_round(), false)];
    for sender in 0..2 {
        let mut pair = sending(if sender == 0 { [&theirs, &ours] } else { [&ours, &theirs] }, sender);
        pair.damage_words(2 * sender as u32)
            .press(sender, Keys::DOWN)
            .sign_and_send(sender)
            .expect("send kept");
        pair.press(1 - sender, Keys::A).expect("lobby").wait(60);
        assert_eq!(kept(pair.player(1 - sender), 0), Some((short_round(), false)));
        assert_eq!(kept(pair.player(1 - sender), 1), Some((longest_round(), false)));
        assert_eq!(kept(pair.player(sender), 3), None);
        (0..2).for_each(|place| _ = pair.player(place).assert_smooth());
    }
}

#[test]
fn both_are_told_why_a_round_was_not_sent() {
    let (one, full) = ([(longest_round(), true)], vec![(short_round(), true); WORKSHOP_SLOTS]);
    sending([&[(short_round(), false)], &one], 0).expect("send no round").press(1, Keys::B).expect("lobby");
    sending([&one, &full], 0).expect("send no room").press(0, Keys::A).expect("lobby");

    let mut pair = sending([&one, &[]], 0);
    pair.sign_and_send(0).wait(90).tap(1, Keys::B).expect("send called off");
    assert_eq!(kept(pair.press(0, Keys::A).expect("lobby").wait(60).player(1), 0), None);
}

#[test]
fn a_round_that_arrives_unreadable_is_not_kept() {
    let players = [Stranger::Alphabet.with_save(&save_of(&[(short_round(), true)])), with_rounds(&[])];
    let mut pair = Pair::new(players.map(Player::point_at_cable), 8);
    pair.meet(0, 5).offer_round(0).sign_and_send(0).expect("send unreadable");
    assert_eq!(kept(pair.press(0, Keys::A).expect("lobby").wait(60).player(1), 0), None);
}

#[test]
fn a_full_workshop_is_said_before_any_typing() {
    with_rounds(&vec![(short_round(), true); WORKSHOP_SLOTS]).open_code_keyboard().expect("shelf-full");
}

#[test]
fn a_slot_that_is_kept_for_a_newer_version_is_taken() {
    let with_newer = |slots: &[Slot]| {
        let mut player = Player::with_save(&saves::from_the_future(slots));
        player.expect("newer save").press(Keys::A);
        player
    };
    let first = [Slot::Workshop(0)];

    let mut maker = with_newer(&first);
    maker.enter(Entry::Workshop).press(Keys::A).expect("slot-taken").press(Keys::A).expect("shelf");
    maker
        .press(Keys::UP)
        .press(Keys::A)
        .type_text(&share::encode(&short_round()))
        .press(Keys::START)
        .wait(60);
    assert_eq!([kept(&maker, 0), kept(&maker, 1)], [None, Some((short_round(), false))]);
    maker.assert_smooth();
    maker.cut_power().expect("newer save");

    let sending_to = |receiver: Player| {
        let mut pair =
            Pair::new([with_rounds(&[(short_round(), true)]), receiver].map(Player::point_at_cable), 8);
        pair.meet(0, 5).offer_round(0);
        pair
    };
    let mut pair = sending_to(with_newer(&first));
    let receiver = pair.sign_and_send(0).expect("send kept").wait(60).player(1);
    assert_eq!([kept(receiver, 0), kept(receiver, 1)], [None, Some((short_round(), false))]);

    let all = Vec::from_iter((0..WORKSHOP_SLOTS as u8).map(Slot::Workshop));
    with_newer(&all).open_code_keyboard().expect("shelf-full");
    sending_to(with_newer(&all)).expect("send no room");
}
