//! When a round with twists is won, and when it is lost.

use boughfall_logic::Verdict::{Lost, Won};
use boughfall_logic::bough::Prop;
use boughfall_logic::bough::basket::POINTS_UNDER_PAR;
use boughfall_logic::bough::twist::{Loss, Twist};

use super::turns::{GAMES, Played, all_turns, turns_where, turns_with};

#[test]
fn an_order_counts_just_what_came_down() {
    for played in turns_with(Twist::Order) {
        let (struck, left) = (played.struck(), played.answered());
        let still_wanted = |(kind, wanted): (_, u8)| {
            (kind, wanted.saturating_sub((struck.count(kind) - left.count(kind)) as u8))
        };
        assert!(played.after.wanted().eq(played.before.wanted().map(still_wanted)), "{played:?}");
    }
    for Played { before, .. } in GAMES.iter().map(|game| &game[0]) {
        assert!(before.wanted().eq(before.twists().order.iter().copied()));
    }
}

#[test]
fn a_round_is_won_just_when_all_that_it_asks_is_done() {
    for played in turns_where(|played| played.before.visit().is_none() && !played.has(Twist::Climb)) {
        let left = played.answered();
        let is_done = if played.has(Twist::Fledglings) || played.has(Twist::Order) {
            left.props(Prop::Chick).is_empty() && played.after.wanted().all(|(_, wanted)| wanted == 0)
        } else {
            !left.has_fruit()
        };
        assert_eq!(played.after.verdict() == Some(Won), is_done, "{played:?}");
    }
    for twist in [Twist::Fledglings, Twist::Order] {
        turns_where(|it| it.has(twist) && it.after.verdict() == Some(Won) && it.answered().has_fruit());
    }
}

#[test]
fn a_round_that_is_not_won_is_lost_for_its_first_cause_or_else_goes_on() {
    for played in turns_where(|played| played.after.verdict() != Some(Won)) {
        let (after, left) = (&played.after, played.answered());
        let causes = [
            (Loss::TooLow, left.depth() + i32::from(after.game().sunk() + after.game().heaved()) > 10),
            (Loss::OutOfShots, after.shots_left() == Some(0)),
            // Sixpence's own test says when.
            (Loss::Robbed, after.loss() == Some(Loss::Robbed)),
            (Loss::Stranded, !left.has_fruit()),
        ];
        let cause = causes.into_iter().find(|&(_, holds)| holds).map(|(cause, _)| cause);
        assert_eq!((after.loss(), after.verdict()), (cause, cause.map(|_| Lost)), "{played:?}");
    }
    for cause in [Loss::TooLow, Loss::OutOfShots, Loss::Stranded] {
        turns_where(|played| played.after.loss() == Some(cause));
    }
}

#[test]
fn the_sling_always_holds_two_kinds_that_are_on_the_board() {
    for played in turns_where(|played| played.after.verdict().is_none()) {
        let (game, left) = (played.after.game(), played.answered());
        let is_there = |fruit: Option<_>| fruit.is_some_and(|kind| left.count(kind) > 0);
        assert!(is_there(game.loaded()) && is_there(game.next()), "{played:?}");
    }
}

#[test]
fn a_limit_counts_every_shot_and_the_last_may_win() {
    for played in turns_where(|played| !played.has(Twist::Climb) && !played.before.game().is_gentle()) {
        let left = played.after.twists().limit.map(|limit| u16::from(limit) - played.after.game().shots());
        assert_eq!(played.after.shots_left(), left, "{played:?}");
    }
    turns_where(|played| played.after.shots_left() == Some(0) && played.after.verdict() == Some(Won));
}

#[test]
fn a_gentle_game_has_no_limit_and_neither_bough_nor_grass_moves() {
    for Played { after, .. } in turns_where(|played| played.before.game().is_gentle()) {
        assert_eq!((after.shots_left(), after.game().sunk(), after.game().heaved()), (None, 0, 0));
        assert_ne!(after.loss(), Some(Loss::Robbed));
    }
    turns_where(|Played { after, .. }| {
        after.game().is_gentle() && after.twists().limit.is_some_and(|it| after.game().shots() > it.into())
    });
}

#[test]
fn only_the_harvest_scores_and_a_win_pays_once_for_its_shots_under_par() {
    for played in all_turns() {
        let (before, after) = (played.before.game(), played.after.game());
        let under_par = if after.verdict() == Some(Won) { 20_u16.saturating_sub(after.shots()) } else { 0 };
        let earned = played.impact.points + POINTS_UNDER_PAR * u32::from(under_par);
        assert_eq!(after.score(), before.score() + earned, "{played:?}");
    }
}
