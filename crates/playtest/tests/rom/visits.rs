//! What is shown of a visit is what is played.

use boughfall_playtest::games::visits::{losing_turns, round_of};
use boughfall_playtest::games::{PauseRow, seasons};
use boughfall_playtest::{Keys, Player};
use logic::bough::twist::Visitor;

use super::sight::says;
use super::twists::{check_each_turn_is_shown, check_power_cuts, check_replay};

#[test]
fn in_each_visit_the_tree_and_the_slate_are_the_games_after_every_turn() {
    Visitor::ALL.map(round_of).into_iter().for_each(check_each_turn_is_shown);
}

/// A proof foils most of them.
#[test]
fn each_visitors_deeds_leave_the_tree_as_the_games() {
    for visitor in Visitor::ALL {
        let (round, turns) = (round_of(visitor), losing_turns(visitor));
        let (player, mut game) = (&mut Player::in_visit(visitor), seasons::file_of(round).begin());
        for &turn in turns[..turns.len() - 1].iter().take(7) {
            game.play(turn);
            player.shoot_turn(turn).see_out().assert_shows_twists(round, &game);
        }
        player.assert_smooth();
    }
}

#[test]
fn each_visit_goes_on_after_a_power_cut_in_flight_before_the_answer_and_at_rest() {
    Visitor::ALL.map(round_of).into_iter().for_each(check_power_cuts);
}

#[test]
fn each_visit_is_replayed_to_the_same_tree_and_score() {
    Visitor::ALL.map(round_of).into_iter().for_each(check_replay);
}

#[test]
fn a_visitor_is_taught_on_first_meeting_and_then_comes_in_and_opens_how_to_play() {
    let words = [
        ("until he is full", "on me"),
        ("Her kicks", "my row"),
        ("Five thefts", "is mine"),
        ("Open her wall", "comb"),
        ("He digs", "me down"),
        ("His leaves", "Keep out"),
        ("Leave her nothing", "Do leave"),
        ("Thaw fruit", "What you"),
    ];
    for (visitor, (lesson, greeting)) in Visitor::ALL.into_iter().zip(words) {
        let player = &mut Player::before_round(round_of(visitor).index());
        while player.press(Keys::A).screen() == "story" {}
        let mut is_taught = false;
        while player.wait(60).screen() == "lesson" {
            is_taught |= says(player, lesson);
            player.press(Keys::A);
        }
        assert!(is_taught && says(player.see_out().wait(8), greeting), "{visitor:?}");
        assert!(says(player.pause_and_choose(PauseRow::HowToPlay), lesson), "{visitor:?}");
    }
}

#[test]
fn a_visitor_has_the_last_word_before_the_results() {
    let last_words = ["Full", "My poor", "Oh, keep", "yield", "Time for", "Just a", "Well", "spring"];
    for (visitor, words) in Visitor::ALL.into_iter().zip(last_words) {
        let (round, file) = (round_of(visitor), seasons::file_of(round_of(visitor)));
        let ((&last, others), mut game) = (file.proof.split_last().unwrap(), file.begin());
        others.iter().for_each(|&turn| _ = game.play(turn));
        let (player, mut frames_seen) = (&mut Player::continuing(round, &game), 0);
        player.shoot_turn(last);
        while player.wait(20).screen() == "bough" {
            frames_seen += 20 * u32::from(says(player, words));
        }
        assert!(frames_seen >= 60, "{visitor:?} is heard for {frames_seen} frames");
        player.expect("won");
    }
}
