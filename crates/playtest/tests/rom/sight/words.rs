//! Captions, cards and hints say what is so.

use boughfall_playtest::games::cartload::SetupRow;
use boughfall_playtest::games::options::Setting;
use boughfall_playtest::games::rivals::{GAME_ROW, TO_SIDE_BY_SIDE};
use boughfall_playtest::games::{Entry, bough, riddles};
use boughfall_playtest::{Keys, Pair, Player, canvas_pixel};
use logic::bough::Piece;
use logic::replay::Which;
use logic::save::Solo;

use super::says;

const SET_ROW: usize = 2;
const SIDE_BY_SIDE_ROW: usize = SetupRow::SideBySide as usize;

#[test]
fn a_caption_follows_the_row_that_is_chosen() {
    let mut pair = Pair::new([(); 2].map(|()| Player::new().point_at_cable()), 1);
    assert!(says(pair.wait(10).player(0), "Play against a friend."));
    pair.meet(0, 0);
    for (keys, is_sending) in [(Keys::UP, true), (Keys::DOWN, false)] {
        pair.press(0, keys).wait(10);
        for place in 0..2 {
            assert_eq!(says(pair.player(place), "Pass on a Workshop round."), is_sending);
        }
    }
    assert!(says(Player::new().enter(Entry::Cartload).press(Keys::UP), "Against a rival"));
}

#[test]
fn b_is_not_named_as_the_way_back_while_it_would_be_given_a_job() {
    let player = &mut Player::new();
    player.enter(Entry::Options).choose(Setting::SlingButtons as usize).press(Keys::A);
    assert!(says(player, "Cancel") && !says(player, "Back"));
    assert!(says(player.press(Keys::START), "Back"));
}

#[test]
fn the_ladder_says_how_a_match_is_won_and_its_banner_names_the_game() {
    let banner = |player: &mut Player| {
        let canvas = player.expect("hall").signs_canvas();
        (0..160).map(|x| canvas_pixel(&canvas, x, 9)).collect::<Vec<_>>()
    };
    let player = &mut Player::new();
    let duel = banner(player.enter(Entry::Duel));
    assert!(says(player, "Outlast them in two games."));
    let side_by_side = banner(player.step_right(GAME_ROW, TO_SIDE_BY_SIDE));
    assert_ne!(duel, side_by_side);
    assert_eq!(banner(Player::new().enter(Entry::Cartload).choose(SIDE_BY_SIDE_ROW)), side_by_side);
    player.assert_smooth();
}

#[test]
fn the_records_number_their_pages() {
    let player = &mut Player::new();
    assert!(says(player.enter(Entry::Records), "1/11") && says(player.press(Keys::LEFT), "11/11"));
}

#[test]
fn side_by_side_takes_the_chosen_set_or_asks() {
    for (steps, name) in ["Market", "Barn Floor", "Kindling", "Timber"].into_iter().enumerate() {
        let player = &mut Player::new();
        player.enter(Entry::Cartload).step_right(SET_ROW, steps).choose(SIDE_BY_SIDE_ROW);
        assert!(says(player, name), "{name}");
        if name == "Barn Floor" {
            assert!(says(player.expect("set too large"), "Take Market?"));
            player.press(Keys::B).expect("cartload setup").press(Keys::A).press(Keys::A);
            assert!(says(player, "Market"));
        }
        player.expect("hall");
    }
}

#[test]
fn a_replay_is_named_and_waits_until_its_card_has_gone() {
    let (round, riddle) = (bough::season_rounds().remove(0).round, riddles::longest().1.round);
    let names = [round.name.as_str(), "Rampant, deal", riddle.name.as_str(), "Market", "Cider Press, deal 1"];
    for (solo, name) in Solo::ALL.into_iter().zip(names) {
        let (mut player, _) = Player::after_game(solo);
        player.cut_power().open_page(solo).press(Keys::A).tap(Keys::A).wait(40);
        assert!(says(&player, name), "{solo:?} is not named {name}");
        // One is paused at once, and the other as late as the card allows.
        let mut early = player.twin();
        early.press(Keys::A).wait(60);
        player.wait(70).press(Keys::A).wait(60);
        assert!(says(&player, "Paused") && !says(&player, name));
        assert!(player.board_canvas() == early.board_canvas(), "{solo:?} has gone on behind its card");
        assert!(player.signs_canvas() == early.signs_canvas());
    }
}

#[test]
fn a_word_on_a_slate_leaves_no_tails() {
    let (mut player, _) = Player::after_game(Solo::Seasons);
    player.cut_power().open_page(Solo::Seasons).start_replay(Which::Last).press(Keys::A);
    assert!(says(&player, "Paused"));
    // The row of the tails, under a word that has none.
    let canvas = player.signs_canvas();
    let row = |y| (197..234).map(|x| canvas_pixel(&canvas, x, y)).collect::<Vec<_>>();
    assert_eq!([row(154), row(155)], [row(146), row(146)]);
}

#[test]
fn records_show_select_as_a_button() {
    for solo in [Solo::Cartload, Solo::Press] {
        let player = &mut Player::new();
        assert!(says(player.open_page(solo), "Back") && !says(player, "SELECT"), "{solo:?}");
    }
}

/// In the first frame of the results of the first round.
fn at_results(less_motion: bool) -> (Player, i32) {
    let mut player = Player::with_profile(|save| save.options.edit().less_motion = less_motion);
    let proof = bough::season_rounds().remove(0).proof;
    let (last, others) = proof.split_last().expect("a proof has turns");
    player.start_seasons().play_turns(others).shoot(*last);
    let mut score = 0;
    while player.screen() == "bough" {
        score = player.value("score");
        player.wait(1);
    }
    (player, score)
}

#[test]
fn the_score_counts_up_unless_there_is_to_be_less_motion() {
    for less_motion in [false, true] {
        let (mut player, score) = at_results(less_motion);
        let mut seen: Vec<_> = (0..70).map(|_| player.wait(1).value("tally")).collect();
        seen.dedup();
        assert!(seen.is_sorted() && seen.last() == Some(&score), "{seen:?} for {score}");
        assert!(if less_motion { seen.len() == 1 } else { seen.len() >= 10 }, "{seen:?}");
    }
}

#[test]
fn a_press_ends_the_count_and_is_not_lost_to_it() {
    let (mut player, score) = at_results(false);
    player
        .wait_until("the rest", |report| report.awaits_rest)
        .wait_until("its end", |report| !report.awaits_rest);
    assert!(player.value("tally") < score);
    assert_eq!([player.tap(Keys::DOWN).value("row"), player.value("tally")], [1, score]);
}

#[test]
fn the_editor_names_the_piece_in_hand() {
    let player = &mut Player::in_editor();
    assert!(says(player, "Apple"));
    assert!(says(player.press(Keys::R).wait(4), "Lemon") && !says(player, "Apple"));
    let mut is_frost_named = false;
    for _ in 0..Piece::COUNT {
        is_frost_named |= says(player.press(Keys::R).wait(4), "Frosted whitecurrant");
    }
    assert!(is_frost_named && says(player, "Lemon"));
    player.assert_smooth();
}

#[test]
fn overgrowths_card_explains_the_pace_and_the_deal() {
    let player = &mut Player::new();
    assert!(says(player.enter(Entry::Overgrowth).press_times(Keys::DOWN, 3).wait(4), "steadily"));
    assert!(says(player.press(Keys::RIGHT).wait(4), "quickly"));
    assert!(says(player.press(Keys::DOWN).wait(4), "by chance"));
}

#[test]
fn the_editors_menu_explains_the_chosen_row() {
    let player = &mut Player::in_editor();
    assert!(says(player.press(Keys::START).expect("tools"), "Play it now"));
    assert!(says(player.press_times(Keys::DOWN, 5).wait(4), "before the bough sinks"));
    assert!(says(player.press_times(Keys::DOWN, 5).wait(4), "without keeping it"));
    player.assert_smooth();
}

#[test]
fn the_first_round_names_its_buttons_until_the_first_shot() {
    let player = &mut Player::in_first_round();
    assert!(says(player.wait(600), "Shoot") && !says(player, "First Pick"));
    assert!(!says(player.press(Keys::A).wait(60), "Shoot"));
}
