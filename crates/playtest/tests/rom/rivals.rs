use boughfall_playtest::games::rivals::GAME_ROW;
use boughfall_playtest::games::{Entry, rivals};
use boughfall_playtest::{Keys, Player};
use logic::rivals::Rival;
use logic::versus::Outcome;

#[test]
fn a_match_won_by_key_presses_opens_the_next_rival_for_good() {
    let mut player = Player::before_rival(Rival::Burr);
    player.emulator.set_drawing(false);
    player.start_bout();
    for result in ["game won", "match won"] {
        assert_eq!(player.await_play().duel_well(Rival::Burr, |_| false), Some(Outcome::Winner(0)));
        player.expect(result).press(Keys::A);
    }
    assert_eq!([player.expect("hall").value("rival"), player.value("beaten")], [Rival::Tansy as i32, 1]);
    player.assert_smooth();
    assert_eq!(player.cut_power().enter(Entry::Duel).value("beaten"), 1);
}

#[test]
fn a_lost_match_of_either_game_opens_nobody() {
    for (game_steps, reckless) in [(0, Keys::A), (1, Keys::UP)] {
        let mut player = Player::before_rival(Rival::Vesper);
        player.emulator.set_drawing(false);
        player.step_right(GAME_ROW, game_steps).start_bout();
        for result in ["game lost", "match lost"] {
            player.await_play();
            while player.screen() == "bout"
                && player.report().wins()[1] < 1 + i32::from(result == "match lost")
            {
                player.tap(reckless).wait(14);
            }
            player.expect(result).press(if result == "game lost" { Keys::A } else { Keys::B });
        }
        assert_eq!(player.expect("hall").value("beaten"), 4);
        player.assert_smooth();
    }
}

#[test]
fn two_full_boards_and_vesper_stay_within_their_load() {
    for trial in rivals::TRIALS {
        let mut player = (trial.start)();
        player.take_figures();
        (trial.play)(&mut player);
        let figures = player.take_figures().0;
        assert!(figures.median <= 35.0 && figures.p99 <= 70.0, "{}: {figures}", trial.name);
    }
}

/// Text that leaves its box fails a playtest.
#[test]
fn every_rivals_greeting_fits_its_note_in_both_games() {
    for (rival, game) in Rival::ALL.into_iter().flat_map(|rival| [(rival, 0), (rival, 1)]) {
        Player::before_rival(rival).step_right(GAME_ROW, game).start_bout().assert_smooth();
    }
}
