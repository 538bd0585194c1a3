use boughfall_playtest::games::{PauseRow, bough, cartload};
use boughfall_playtest::{Keys, Player};
use logic::cartload::Mode;
use logic::replay::Which;
use logic::save::Solo;

/// After a power cut, at both speeds.
fn replays_to_the_same_score(solo: Solo) {
    let (mut player, score) = Player::after_game(solo);
    assert!(score > 0);
    player.assert_smooth();
    let saved = player.cut_power().open_page(solo).sram();
    let (seen, frames) = player.start_replay(Which::Last).watch_to_the_end();
    assert_eq!(seen, score);
    player.press(Keys::B).expect("records").start_replay(Which::Best);
    let (seen, fast_frames) = player.tap(Keys::R).watch_to_the_end();
    println!("{solo:?}: {frames} frames, and {fast_frames} fast");
    assert_eq!(seen, score);
    assert!(2 * fast_frames <= frames, "{fast_frames} of {frames} frames");
    player.assert_smooth();
    assert!(player.sram() == saved);
}

#[test]
fn seasons() {
    replays_to_the_same_score(Solo::Seasons);
}

#[test]
fn overgrowth() {
    replays_to_the_same_score(Solo::Overgrowth);
}

#[test]
fn a_riddle() {
    replays_to_the_same_score(Solo::Riddles);
}

#[test]
fn a_cartload() {
    replays_to_the_same_score(Solo::Cartload);
}

#[test]
fn cider_press() {
    replays_to_the_same_score(Solo::Press);
}

#[test]
fn a_game_that_was_left_or_cut_short_replays_and_can_be_paused() {
    for is_cut in [false, true] {
        let mut player = Player::in_delivery();
        cartload::Mirror::new(&player, cartload::figure_set("market"), Mode::Delivery)
            .play_well(&mut player, |game| game.rows() >= 1);
        player.pause_and_choose(PauseRow::Leave).wait(30);
        if is_cut {
            player.cut_power();
        }
        while player.screen() != "title" {
            player.press(Keys::B);
        }
        let score = player.carry_on().expect("pause").press(Keys::START).drop_until_full();
        player.wait(30).cut_power().open_page(Solo::Cartload).start_replay(Which::Last);
        let start = player.tap(Keys::A).wait(2000).report();
        assert_eq!((start.value("score") > 0, start.is("over")), (is_cut, false));
        assert_eq!(player.tap(Keys::A).watch_to_the_end().0, score);
        assert_eq!(player.choose(1).expect("replay").watch_to_the_end().0, score);
    }
}

#[test]
fn a_round_that_is_too_long_counts_without_a_replay() {
    let mut player = Player::in_first_round();
    player.tap_times(Keys::B, logic::replay::LONGEST_TAPE);
    player.play_turns(&bough::season_rounds()[0].proof).expect("won").wait(30);
    assert!(player.cut_power().open_page(Solo::Seasons).winner().is_some());
    assert_eq!(player.press(Keys::A).screen(), "records");
}

#[test]
fn a_replay_that_does_not_fit_is_refused() {
    // A round that this cartridge lacks, and then one that it has.
    for round in [200, 0] {
        Player::at_unfit_replay(round).press(Keys::A).expect("records");
    }
}

#[test]
fn the_title_demonstrates_a_round_until_a_press() {
    let mut player = Player::new();
    let saved = player.sram();
    assert_eq!(player.wait(1150).screen(), "title");
    player.expect("demonstration");
    assert!((0..6000).any(|_| player.wait(1).is("over")));
    assert!(player.value("score") > 0);
    player.expect("title").wait(1150).expect("demonstration").press(Keys::DOWN).expect("title");
    player.assert_smooth();
    assert!(player.sram() == saved);
}
