//! Lead-ins to the lobby, to the results of a match, and to all that can go wrong on the cable.

use logic::save::WORKSHOP_SLOTS;

use super::LeadIn;
use super::workshop::{with_challenges, with_own_round};
use crate::games::link::{Sport, Stranger};
use crate::games::saves::BLANK;
use crate::games::sharing::{save_of, short_round};
use crate::soak::linked::LONG_SILENCE;
use crate::{Keys, Pair, Player};

pub const ALL: &[LeadIn] = &[
    LeadIn::alone("link searching", || Player::new().point_at_cable(), |it| it.press(Keys::A)),
    LeadIn::linked("lobby", in_lobby, |it| it),
    LeadIn::linked("bout", in_lobby, |it| it.start(Sport::Duel)),
    LeadIn::linked("link pause", in_lobby, |it| await_play(it.start(Sport::Duel)).tap(0, Keys::START)),
    LeadIn::linked("game won", side_by_side, |it| lose_game(it, 1)),
    LeadIn::linked("game lost", side_by_side, |it| lose_game(it, 0)),
    LeadIn::linked("match won", side_by_side, |it| lose_match(it, 1)),
    LeadIn::linked("match lost", side_by_side, |it| lose_match(it, 0)),
    // Both carts get the same figures, so they fill in the same step.
    LeadIn::linked("game drawn", side_by_side, |it| hold_until_result(it, [Keys::DOWN; 2])),
    LeadIn::linked("link silent", in_lobby, |it| it.pull_plug(1)),
    LeadIn::linked("link lost", in_lobby, |it| it.pull_plug(1).wait(LONG_SILENCE)),
    LeadIn::linked("link left", in_lobby, |it| it.tap(1, Keys::B)),
    LeadIn::linked("link reset", in_lobby, |it| it.seat(1, Player::new().point_at_cable()).tap(1, Keys::A)),
    LeadIn::linked("link crowded", in_lobby, |it| it.seat(2, Player::new().point_at_cable()).tap(2, Keys::A)),
    LeadIn::linked(
        "link version",
        || Pair::new([Player::new(), Stranger::Version.with_save(&BLANK)].map(Player::point_at_cable), 1),
        |it| it.tap(0, Keys::A).tap(1, Keys::A),
    ),
    LeadIn::linked(
        "link drifted",
        || meeting([Player::new(), Stranger::Rules.with_save(&BLANK)]),
        |it| await_play(it.start(Sport::Duel)).hold(0, Keys::LEFT, 30).wait(30).tap(0, Keys::A),
    ),
    LeadIn::linked("send which", in_lobby, |it| it.offer_round(0)),
    LeadIn::linked("send initials", in_lobby, |it| it.offer_round(0).press(0, Keys::A)),
    LeadIn::linked("send waiting", || meeting([Player::new(), with_own_round()]), |it| it.offer_round(1)),
    LeadIn::linked("send kept", in_lobby, |it| it.offer_round(0).sign_and_send(0)),
    LeadIn::linked("send called off", in_lobby, |it| it.offer_round(0).tap(0, Keys::B)),
    LeadIn::linked("send no round", in_lobby, |it| it.offer_round(1)),
    LeadIn::linked(
        "send no room",
        || meeting([with_own_round(), with_challenges(WORKSHOP_SLOTS)]),
        |it| it.offer_round(0),
    ),
    LeadIn::linked(
        "send unreadable",
        || meeting([Player::new(), Stranger::Alphabet.with_save(&save_of(&[(short_round(), true)]))]),
        |it| it.offer_round(1).sign_and_send(1),
    ),
];

/// From their titles to the lobby.
fn meeting(players: [Player; 2]) -> Pair {
    let mut pair = Pair::new(players.map(Player::point_at_cable), 1);
    pair.meet(0, 5).wait(12);
    pair
}

/// Only the console at place 0 has a round to send.
fn in_lobby() -> Pair {
    meeting([with_own_round(), Player::new()])
}

fn side_by_side() -> Pair {
    let mut pair = in_lobby();
    pair.start(Sport::SideBySide);
    pair
}

fn await_play(pair: &mut Pair) -> &mut Pair {
    pair.wait_until("play", |pair| pair.is_on("bout") && pair.report(0).value("steps") > 0);
    pair
}

/// The loser drops each figure where it appears, and the other does nothing.
fn lose_game(pair: &mut Pair, loser: usize) -> &mut Pair {
    await_play(pair);
    while pair.is_on("bout") {
        pair.tap(loser, Keys::UP).wait(4);
    }
    pair
}

fn lose_match(pair: &mut Pair, loser: usize) -> &mut Pair {
    lose_game(pair, loser).wait_until("rest", |pair| pair.reports().all(|report| report.at_rest));
    lose_game(pair.press(0, Keys::A), loser)
}

fn hold_until_result(pair: &mut Pair, keys: [Keys; 2]) -> &mut Pair {
    while pair.is_on("bout") {
        pair.frame(&keys);
    }
    pair
}
