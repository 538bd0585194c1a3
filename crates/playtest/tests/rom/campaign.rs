//! Every round and riddle, from a blank save.

use std::collections::HashSet;
use std::mem::discriminant;

use boughfall_playtest::games::levels::{RIDDLES, SEASONS};
use boughfall_playtest::games::seasons::{self, ROUNDS_A_SEASON};
use boughfall_playtest::games::{Entry, riddles};
use boughfall_playtest::{Keys, Player};
use formats::round::RoundFile;
use logic::Character;
use logic::bough::{Piece, RoundLevel};
use logic::modes::riddles::Riddles;
use logic::modes::seasons::Seasons;
use logic::session::Mode;

/// Plays a proof without waiting for the harvests to be shown, and stops at the results.
fn win(player: &mut Player, file: &RoundFile) {
    println!("{}", file.round.name);
    let mut game = RoundLevel::from(file.round.clone()).start(Character::Medlar, false);
    for &turn in &file.proof {
        player.shoot(turn);
        let mut flight = game.game().clone();
        flight.point(turn.aim);
        flight.steer(logic::bough::Input { shoot: true, ..Default::default() });
        while flight.in_the_air().is_some() {
            flight.advance();
            player.wait(1);
        }
        game.play(turn.into());
        let report = player.report();
        assert_eq!(
            [report.value("shots"), report.value("score")],
            [game.game().shots().into(), game.game().score() as i32],
            "{}",
            file.round.name
        );
    }
    assert_eq!(player.expect("won").value("acorns"), 3, "acorns in {}", file.round.name);
    player.assert_smooth();
}

/// Reads through the lesson that is up, if one is, and gives its pages.
fn read_lessons(player: &mut Player) -> usize {
    player.wait(2).wait_until("rest", |report| report.at_rest);
    let pages = if player.screen() == "lesson" { player.value("pages") as usize } else { 0 };
    player.press_times(Keys::A, pages);
    player.expect("bough");
    pages
}

/// Plays a list of rounds from its first. `before` sees to what comes ahead of each.
fn win_all(entry: Entry, files: &[RoundFile], before: impl Fn(&mut Player, usize)) -> Player {
    let (mut player, mut met) = (Player::new(), HashSet::new());
    player.emulator.set_drawing(false);
    player.enter(entry).expect("map");
    for (index, file) in files.iter().enumerate() {
        before(player.press(Keys::A), index);
        let pieces = file.round.board.pieces().filter(|(_, piece)| !matches!(piece, Piece::Fruit(_)));
        let new_pieces = pieces.filter(|(_, piece)| met.insert(discriminant(piece))).count();
        // Matching and the mode's own rule come first. Windfall with the basket and its gift, par, streaks and the lift follow.
        let rules: &[usize] = if entry == Entry::Seasons { &[2, 3, 1, 1, 1] } else { &[2, 1] };
        let rules = rules.get(index).unwrap_or(&0);
        assert_eq!(read_lessons(&mut player), rules + new_pieces, "lessons before {}", file.round.name);
        win(&mut player, file);
    }
    player
}

#[test]
fn every_round_is_won_by_its_proof_from_a_blank_save_to_the_credits() {
    let rounds = seasons::rounds();
    let mut player = win_all(Entry::Seasons, &rounds, |player, index| {
        if index > 0 && index % ROUNDS_A_SEASON == 0 {
            player.expect("story").press(Keys::A).expect("story").press(Keys::A);
        }
    });
    for screen in ["ending", "ending", "credits", "credits", "credits", "map"] {
        player.press(Keys::A).expect(screen);
    }
    player.assert_smooth();
    assert_eq!(player.profile().progress(Seasons::ID, *SEASONS).all_acorns() as usize, 3 * rounds.len());
}

#[test]
fn every_riddle_is_won_by_its_proof_from_a_blank_save() {
    let riddles = riddles::all();
    let mut player = win_all(Entry::Riddles, &riddles, |_, _| {});
    player.press(Keys::A).expect("map").assert_smooth();
    assert_eq!(player.profile().progress(Riddles::ID, *RIDDLES).all_acorns() as usize, 3 * riddles.len());
}
