//! The answer grows with the deed, and stays out of the way of the next shot.

use boughfall_playtest::gallery::art::outlines;
use boughfall_playtest::games::bough;
use boughfall_playtest::{Keys, Player};
use logic::Character;
use logic::bough::basket::BasketGame;
use logic::bough::{Board, Move, Piece, Round, RoundLevel};

use super::{Sprite, shown};

const NUMERALS: [(&str, usize); 3] =
    [("board/digit_8x8", 8), ("cheer/numeral_16x16", 16), ("cheer/grand_numeral_16x32", 16)];
const WORDS: (&str, usize) = ("cheer/word_32x16", 32);

fn on_board(board: Board, less_motion: bool) -> Player {
    let round = Round { board, ..bough::season_rounds().remove(0).round };
    let game = RoundLevel::from(round).start(Character::Medlar, false);
    continuing(&game, less_motion)
}

fn continuing(game: &BasketGame, less_motion: bool) -> Player {
    Player::continuing_round_with(game, |save| save.options.edit().less_motion = less_motion)
}

/// A shot straight up brings down this many knots, and leaves an apple.
fn with_windfall(knots: usize) -> Board {
    let apple = Some(Piece::Fruit(logic::Fruit::Apple));
    bough::full_board(|cell| match (cell.row(), cell.column()) {
        (0, 0 | 4..=7) | (1..=7, 5) => apple,
        (row @ 1..=7, column @ 6..=10) => ((row - 1) * 5 + column - 6 < knots).then_some(Piece::Knot),
        _ => None,
    })
}

#[test]
fn numerals_grow_with_the_windfall_unless_there_is_to_be_less_motion() {
    let (numerals, words) = (NUMERALS.map(|(file, width)| outlines(file, width)), outlines(WORDS.0, WORDS.1));
    let small = bough::full_board(|cell| {
        (cell.row() == 0 && matches!(cell.column(), 0 | 5 | 6)).then_some(Piece::Fruit(logic::Fruit::Apple))
    });
    for (board, less_motion, size) in [
        (small, false, 0),
        (with_windfall(2), false, 1),
        (with_windfall(30), false, 2),
        (with_windfall(30), true, 1),
    ] {
        let (player, mut seen) = (&mut on_board(board, less_motion), [false; 4]);
        player.shoot(Move::STRAIGHT_UP);
        for _ in 0..60 {
            for (seen, outlines) in seen.iter_mut().zip(numerals.iter().chain([&words])) {
                *seen |= !shown(player, outlines).is_empty();
            }
            player.wait(2);
        }
        assert_eq!(seen, [size == 0, size == 1, size == 2, size > 0]);
        player.assert_smooth();
    }
}

#[test]
fn points_keep_clear_of_the_landing_ring() {
    let ring = outlines("board/landing_16x16", 16);
    let points = NUMERALS.into_iter().chain([WORDS]).flat_map(|(file, width)| outlines(file, width));
    let (points, mut frames_with_both) = (Vec::from_iter(points), 0);
    for file in &bough::season_rounds()[6..9] {
        let player =
            &mut continuing(&RoundLevel::from(file.round.clone()).start(Character::Medlar, false), false);
        for (&turn, sweep) in
            file.proof[..file.proof.len() - 1].iter().zip([Keys::LEFT, Keys::RIGHT].repeat(20))
        {
            player.shoot(turn);
            for frame in 0..90 {
                player.hold(if frame > 50 { sweep } else { Keys::empty() }, 1);
                let (rings, marks) = (shown(player, &ring), shown(player, &points));
                let Some(&Sprite { corner: (left, top), .. }) = rings.first() else { continue };
                frames_with_both += usize::from(!marks.is_empty());
                let is_in_ring =
                    |(x, y): &(usize, usize)| (left..left + 16).contains(x) && (top..top + 16).contains(y);
                assert!(
                    !marks.iter().flat_map(|mark| &mark.pixels).any(is_in_ring),
                    "{}, frame {frame}",
                    file.round.name
                );
            }
        }
    }
    assert!(frames_with_both > 200, "{frames_with_both}");
}

#[test]
fn the_winning_shot_hangs_for_a_breath_and_no_other_does() {
    let frames_until_it_pops = |columns: &[usize]| {
        let board = bough::full_board(|cell| {
            (cell.row() == 0 && columns.contains(&cell.column())).then_some(Piece::Fruit(logic::Fruit::Apple))
        });
        let (player, pop) = (&mut on_board(board, false), outlines("board/pop_16x16", 16));
        player.shoot(Move::STRAIGHT_UP).wait_until("the landing", |now| now.value("score") > 0);
        (0..60).position(|_| !shown(player.wait(1), &pop).is_empty()).expect("it pops")
    };
    assert!(frames_until_it_pops(&[0, 5, 6]) <= 4);
    assert!(frames_until_it_pops(&[5, 6]) >= 20);
}

#[test]
fn the_bough_is_seen_to_break_before_the_results_of_a_loss() {
    let round = bough::season_rounds().remove(6).round;
    let (turns, ends) = (bough::losing_turns(&round), outlines("board/broken_bough_32x32", 32));
    let (last, others) = turns.split_last().expect("a loss takes a shot");
    for less_motion in [false, true] {
        let player =
            &mut continuing(&RoundLevel::from(round.clone()).start(Character::Medlar, false), less_motion);
        assert!(shown(player.play_turns(others), &ends).is_empty());
        player.shoot(*last);
        let mut stages = Vec::new();
        while player.wait(1).screen() == "bough" {
            stages.extend(shown(player, &ends).first().map(|end| end.pixels.clone()));
        }
        assert!(stages.len() >= 30, "{} frames", stages.len());
        stages.dedup();
        assert_eq!(stages.len() == 1, less_motion);
        player.expect("lost").assert_smooth();
    }
}
