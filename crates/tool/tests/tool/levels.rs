//! The rounds that the cartridge ships.

use std::collections::HashSet;

use formats::round::LevelFile;
use logic::Verdict;
use logic::bough::{Aim, Cell, Game};

use crate::shipped;

fn landing(game: &Game, degrees: i32) -> Cell {
    game.flight(Aim::new(degrees)).finish(game.board())
}

#[test]
fn every_proof_wins_within_par_by_shots_that_a_person_can_make() {
    for file @ LevelFile { round, proof, .. } in &shipped::rounds("") {
        let (name, mut game) = (&round.name, file.begin());
        for &turn in proof {
            let degrees = turn.aim.degrees();
            let mut neighbours =
                [degrees - 1, degrees + 1].into_iter().filter(|next| next.abs() <= Aim::LIMIT);
            let is_steady =
                neighbours.any(|next| landing(game.game(), next) == landing(game.game(), degrees));
            assert!(is_steady, "{name}: only an aim of exactly {degrees} reaches its cell");
            assert!(game.play(turn).is_some(), "{name}: the proof has a move that cannot be played");
        }
        let game = game.game();
        assert_eq!(game.verdict(), Some(Verdict::Won), "{name}: run `./dev tool solve --write` on it");
        assert!(round.par.is_some_and(|par| game.shots() <= par.into()), "{name}: the proof misses par");
    }
}

#[test]
fn every_proof_without_a_gift_also_wins_by_the_plain_rules() {
    let plain = |file: LevelFile| Some((file.plain_proof().filter(|_| file.twists.is_plain())?, file.round));
    let proofs: Vec<_> = shipped::rounds("").into_iter().filter_map(plain).collect();
    assert!(proofs.len() >= 160, "the released rounds and riddles keep their proofs");
    for (proof, round) in proofs {
        let mut game = Game::new(&round);
        assert!(proof.into_iter().all(|turn| game.play(turn).is_some()), "{}", round.name);
        assert_eq!(game.verdict(), Some(Verdict::Won), "{}", round.name);
    }
}

#[test]
fn no_two_rounds_share_a_name_or_a_board() {
    let (mut names, mut boards) = (HashSet::new(), HashSet::new());
    for LevelFile { round, .. } in shipped::rounds("") {
        assert!(names.insert(round.name.clone()) && boards.insert(round.board), "{} is a copy", round.name);
    }
}

#[test]
fn the_first_twelve_rounds_are_gentle() {
    for LevelFile { round, .. } in &shipped::rounds("seasons/spring")[..12] {
        assert!(Game::new(round).rows_to_spare() >= 4, "{} is too deep", round.name);
        assert!((3..=5).contains(&round.board.kinds().len()), "{} needs three to five kinds", round.name);
    }
}

#[test]
fn round_the_back_is_cut_off_a_bounce() {
    let file = shipped::round("seasons/spring/06-round-the-back.round");
    let (stem, mut game) = (Cell::new(0, 3), file.start());
    let mut landings = file.proof.into_iter().map(|turn| game.play(turn).unwrap());
    assert!(landings.find(|landing| landing.harvest.picked.contains(stem)).unwrap().bounced);
}

#[test]
fn bumper_crop_ends_in_a_shower() {
    let file = shipped::round("seasons/spring/12-bumper-crop.round");
    let mut game = file.start();
    let last = file.proof.into_iter().map(|turn| game.play(turn).unwrap()).reduce(|_, later| later).unwrap();
    assert!(last.harvest.windfall.len() >= 35);
}
