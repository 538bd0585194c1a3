//! A shared round's twists, its maker, and the shots to beat.

use boughfall_playtest::games::Entry;
use boughfall_playtest::games::sharing::{
    challenge, longest_shared_round, short_round, with_received, with_rounds,
};
use boughfall_playtest::games::workshop::{Job, Tool, greedy_turns};
use boughfall_playtest::{Keys, Pair, Player};
use logic::save::Initials;
use logic::share::{self, MAX_CODE, Maker, SharedRound};

/// What has arrived in the first slot, which is not cleared.
fn arrived(player: &mut Player) -> SharedRound {
    let round = player.workshop_round(0).filter(|round| !round.cleared).expect("a round");
    SharedRound { level: round.level(), maker: round.maker.expect("it is not the player's own") }
}

/// One step up from the M that a new cartridge offers.
const NED: Initials = Initials(*b"NED");

fn maker() -> Player {
    Player::with_profile(|save| save.keep_won_round(0, &short_round().into(), 12))
}

#[test]
fn a_maker_signs_before_the_code_is_shown() {
    let mut player = maker();
    player.enter(Entry::Workshop).do_job(Job::Share).expect("initials").press(Keys::B).expect("shelf");
    let code = player.do_job(Job::Share).press(Keys::UP).press(Keys::A).read_code();
    assert_eq!(share::decode_shared(&code).unwrap().maker, Maker { initials: Some(NED), shots: Some(12) });
    assert_eq!(player.wait(30).profile().choices.initials, NED);
    player.assert_smooth();
}

#[test]
fn the_longest_round_with_twists_is_passed_on_with_its_maker_and_can_be_typed() {
    let shared = longest_shared_round();
    let mut sender = with_received(&shared, 1, 5);
    let code = sender.enter(Entry::Workshop).do_job(Job::Share).read_code();
    assert!(code.len() > MAX_CODE, "{code}");
    sender.press(Keys::RIGHT).assert_smooth();

    let mut receiver = with_rounds(&[]);
    receiver.open_code_keyboard().type_text(&code).press(Keys::START).expect("challenge").press(Keys::B);
    assert_eq!(arrived(receiver.expect("shelf")), shared);
    receiver.assert_smooth();
}

#[test]
fn a_sender_signs_their_own_round_and_may_think_again() {
    let mut pair = Pair::new([maker(), with_rounds(&[])].map(Player::point_at_cable), 8);
    pair.meet(0, 5).offer_round(0).press(0, Keys::A).wait(10).press(0, Keys::B).wait(10);
    assert_eq!(pair.player(0).screen(), "send which");
    pair.press(0, Keys::A).wait(10).press(0, Keys::UP).tap(0, Keys::A).expect("send kept").wait(60);
    assert_eq!(arrived(pair.player(1)).maker, Maker { initials: Some(NED), shots: Some(12) });
}

#[test]
fn another_makers_round_crosses_the_cable_unsigned_and_whole() {
    for shared in [challenge(3), longest_shared_round()] {
        let mut pair =
            Pair::new([with_received(&shared, 1, 2), with_rounds(&[])].map(Player::point_at_cable), 8);
        pair.meet(0, 5).offer_round(0).tap(0, Keys::A).expect("send kept").wait(60);
        assert_eq!(arrived(pair.player(1)), shared);
        (0..2).for_each(|place| _ = pair.player(place).assert_smooth());
    }
}

#[test]
fn a_challenge_is_played_against_its_makers_shots_until_the_round_is_changed() {
    let (shared, mut player) = (challenge(12), with_rounds(&[]));
    let turns = greedy_turns(&shared.level.round);
    player
        .open_code_keyboard()
        .type_text(&share::encode_shared(&shared))
        .press(Keys::START)
        .expect("challenge");
    assert_eq!(player.press(Keys::A).skip_lessons().value("to beat"), 12);
    assert_eq!(player.play_turns(&turns).expect("won").choose(1).expect("bough").value("to beat"), 12);
    let kept = player.play_turns(&turns).expect("won").press(Keys::A).workshop_round(0).unwrap();
    assert_eq!((kept.maker, kept.fewest_shots), (Some(shared.maker), Some(turns.len() as u16)));

    player.do_job(Job::Edit).expect("not-yours");
    let mut copier = player.twin();
    copier.press(Keys::A).skip_lessons().press(Keys::B).use_tool(Tool::Keep).expect("shelf");
    assert_eq!((copier.workshop_round(0), copier.workshop_round(1).unwrap().maker), (Some(kept), None));

    player.choose(1).skip_lessons().press(Keys::B).use_tool(Tool::TryOut).skip_lessons();
    assert_eq!(player.expect("bough").value("to beat"), 0);
    player.assert_smooth();
}
