//! What is shown of a round with twists is what is played. The checks take any round, so the visits use them too.

use boughfall_playtest::gallery::reading;
use boughfall_playtest::games::twists::{first_with, heaviest_with, idle_turns, rounds_with};
use boughfall_playtest::games::{PauseRow, profiles, seasons};
use boughfall_playtest::{Keys, Player};
use logic::bough::basket::Turn;
use logic::bough::twist::{Loss, Twist, TwistGame};
use logic::bough::{Aim, Move, Piece};
use logic::level::Level;
use logic::modes::seasons::Seasons;
use logic::replay::Which;
use logic::save::Solo;

use super::sight::says;

pub fn check_each_turn_is_shown(round: Level) {
    let (player, file) = (&mut Player::starting(round), seasons::file_of(round));
    let mut game = file.begin();
    for &turn in &file.proof {
        player.assert_shows_twists(round, &game);
        game.play(turn);
        player.shoot_turn(turn).see_out();
    }
    player.expect("won").assert_smooth();
}

/// The game before the proof's first harvest that does not end it, that turn, and the game after it.
fn first_harvest(round: Level) -> (TwistGame, Turn, TwistGame) {
    let file = seasons::file_of(round);
    let mut game = file.begin();
    let harvest = file.proof.iter().find_map(|&turn| {
        let before = game.clone();
        let is_harvest = !game.play(turn)?.harvest.is_miss() && game.verdict().is_none();
        is_harvest.then(|| (before, turn, game.clone()))
    });
    harvest.expect("the proof picks something on its way")
}

pub fn check_power_cuts(round: Level) {
    let (before, turn, after) = first_harvest(round);
    let in_flight = &mut Player::continuing(round, &before);
    in_flight.shoot_turn(turn);

    let mut left = in_flight.twin();
    left.pause_and_choose(PauseRow::Leave).finish_saving().cut_power().carry_on().expect("bough");
    left.assert_shows_twists(round, &after);

    let mut cut = in_flight.twin();
    cut.cut_power().carry_on().expect("bough");
    assert_eq!(cut.value("shots"), before.game().shots().into());

    // A harvest is saved before the tree has answered it.
    let is_saved = |player: &Player| {
        let saved = profiles::snapshot::<Seasons>(&player.profile());
        saved.is_some_and(|game| game.game().score() > before.game().score() && game.is_answer_due())
    };
    let mut unanswered = in_flight.twin();
    assert!((0..120).any(|_| is_saved(unanswered.wait(1))), "the harvest was never saved");
    unanswered.cut_power().carry_on().expect("bough").assert_shows_twists(round, &after);

    in_flight.see_out().finish_saving().cut_power().carry_on().expect("bough");
    in_flight.assert_shows_twists(round, &after);
}

pub fn check_replay(round: Level) {
    let (player, file) = (&mut Player::starting(round), seasons::file_of(round));
    let mut game = file.begin();
    file.proof.iter().for_each(|&turn| _ = game.play(turn));
    let last_tree = player.play_at_leisure(round).wait(120).board_canvas();
    player.finish_saving().cut_power().open_page(Solo::Seasons).start_replay(Which::Last);
    for is_fast in [false, true] {
        let mut watcher = player.twin();
        if is_fast {
            watcher.tap(Keys::R);
        }
        assert_eq!(watcher.watch_to_the_end().0, game.game().score(), "{}", file.round.name);
        assert!(watcher.wait(120).board_canvas() == last_tree, "{} ends on another tree", file.round.name);
        watcher.assert_smooth();
    }
}

#[test]
fn in_each_twist_the_tree_and_the_counts_are_the_games_after_every_turn() {
    Twist::ALL.map(heaviest_with).into_iter().for_each(check_each_turn_is_shown);
}

#[test]
fn each_twist_goes_on_after_a_power_cut_in_flight_before_the_answer_and_at_rest() {
    Twist::ALL.map(heaviest_with).into_iter().for_each(check_power_cuts);
}

#[test]
fn each_twist_is_replayed_to_the_same_tree_and_score() {
    Twist::ALL.map(first_with).into_iter().for_each(check_replay);
}

#[test]
fn a_pause_in_the_midst_of_a_harvest_is_not_painted_on_and_loses_nothing() {
    for round in Twist::ALL.map(heaviest_with) {
        let (before, turn, after) = first_harvest(round);
        let player = &mut Player::continuing(round, &before);
        let score = player.value("score");
        player.shoot_turn(turn).wait_until("the harvest", |now| now.value("score") > score);
        let during = player.press(Keys::START).expect("pause").wait(120).signs_canvas();
        player.press(Keys::B).assert_shows_twists(round, &after);
        assert!(player.press(Keys::START).signs_canvas() == during);
    }
}

#[test]
fn a_shot_waits_until_the_wheel_is_shown_to_have_turned_and_not_for_long() {
    let round = first_with(Twist::Wheel);
    let (mut game, turn) = (seasons::file_of(round).begin(), idle_turns(round).0[0]);
    let player = &mut Player::continuing(round, &game);
    let unturned = player.board_canvas();
    game.play(turn);
    player.shoot_turn(turn);
    assert!((0..120).any(|_| player.wait(1).board_canvas() != unturned), "the shot never lands");
    let nudge = if turn.aim.degrees() > 0 { Keys::L } else { Keys::R };
    player.tap(Keys::A).tap(nudge);
    assert_eq!(player.value("shots"), 1);
    assert_ne!(player.value("aim"), turn.aim.degrees(), "aiming goes on");
    assert!((0..24).any(|_| player.wait(1).value("shots") == 2), "the press is lost, or waits too long");
    assert!(player.wait(1).board_canvas() == Player::continuing(round, &game).board_canvas());
    game.play(Move { swap: false, aim: Aim::new(player.value("aim")) }.into());
    player.assert_shows_twists(round, &game);
}

#[test]
fn a_twist_is_taught_on_first_meeting_and_opens_how_to_play() {
    let words = [
        "Cut a chick",
        "Pick it bare",
        "Fill the crate",
        "Clear the low",
        "Wind bends",
        "The side with",
        "Shoot fruit onto",
    ];
    for (twist, words) in Twist::ALL.into_iter().zip(words) {
        let round = first_with(twist);
        let player = &mut Player::before_round(round.index());
        while player.press(Keys::A).screen() == "story" {}
        let (mut is_taught, mut has_knot_lesson) = (false, false);
        while player.screen() == "lesson" {
            is_taught |= says(player.wait(4), words);
            has_knot_lesson |= says(player, "A knot joins");
            player.press(Keys::A);
        }
        let board = &seasons::file_of(round).round.board;
        let has_knot = board.cells().any(|cell| board.tile(cell) == Some(Piece::Knot.into()));
        assert_eq!((is_taught, has_knot_lesson), (true, has_knot), "{twist:?}");
        let page = seasons::file_of(round).twists.kinds().take_while(|&other| other != twist).count();
        assert!(says(player.pause_and_choose(PauseRow::HowToPlay).press_times(Keys::RIGHT, page), words));
    }
}

#[test]
fn running_out_of_shots_is_called_that_and_breaks_no_bough() {
    let (round, turns) = rounds_with(|twists| twists.has(Twist::Order))
        .find_map(|round| {
            let (turns, end) = idle_turns(round);
            (end.loss() == Some(Loss::OutOfShots)).then_some((round, turns))
        })
        .expect("some order can be missed without touching the grass");
    let (player, (last, others)) =
        (&mut Player::starting(round), turns.split_last().expect("it takes shots"));
    others.iter().for_each(|&turn| _ = player.shoot_turn(turn).see_out());
    let painted = |player: &Player| player.board_canvas().iter().filter(|&&pixels| pixels != 0).count();
    let before = painted(player);
    let results = player.shoot_turn(*last).expect("lost").wait(120).emulator.picture();
    assert!(reading::words(&results).iter().any(|word| word.text == "Out"));
    assert!(painted(player) + 100 > before, "the fruit has fallen");
}
