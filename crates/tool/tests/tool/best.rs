//! `best`, and what `check`, `preview` and `solve` make of a board.

use formats::vat::print_board;
use logic::press::Vat;
use logic::{Fruit, Rng};

use crate::desk::Desk;
use crate::vats;

/// The lemons must go first, for 1004.
const SANDWICH: &str = "010\n010\n";

fn desk(board: &str) -> Desk {
    Desk::new().with("a.board", board)
}

fn random_vat(columns: usize, rows: usize, kinds: usize, seed: u32) -> Vat {
    let mut rng = Rng::new(seed);
    Vat::from_fn(columns, rows, |_, _| Fruit::ALL[rng.below(kinds)])
}

/// The score that `best` claims, once `press` has agreed.
#[track_caller]
fn checked_score(vat: &Vat, arguments: &str) -> u32 {
    let desk = desk(&print_board(vat));
    let moves = desk.result(arguments);
    let outcome = desk.with("a.moves", &moves).result("press a.board a.moves");
    assert_eq!(moves.lines().last(), outcome.lines().next());
    outcome.split(['=', ' ']).nth(1).unwrap().parse().unwrap()
}

/// The greatest effort would take minutes, if the search went on after it had seen every position.
#[test]
fn small_boards_get_the_score_of_an_exhaustive_search_at_once() {
    for seed in 0..24 {
        let (columns, rows) = [(6, 5), (4, 7), (18, 1), (1, 15)][seed as usize % 4];
        let vat = random_vat(columns, rows, 2 + seed as usize % 3, seed);
        assert_eq!(checked_score(&vat, "best --effort 1000 a.board"), vats::best_score(&vat), "seed {seed}");
    }
}

#[test]
fn boards_with_one_move_or_none_are_answered() {
    assert_eq!(desk("7\n").result("best a.board"), "score=0 left=1\n");
    assert_eq!(desk("01\n10\n").result("best a.board"), "score=0 left=4\n");
    assert_eq!(checked_score(&random_vat(20, 15, 1, 0), "best a.board"), 298 * 298 + 1000);
}

#[test]
fn the_largest_boards_get_legal_games() {
    for kinds in [2, 9] {
        assert!(checked_score(&random_vat(20, 15, kinds, 1), "best --effort 1 a.board") > 0);
    }
}

/// Five kinds in equal shares, gathered and emptied, would give 2849.
#[test]
fn a_kind_is_gathered_in_a_hard_board() {
    let score = checked_score(&random_vat(15, 15, 5, 1), "best --effort 2 a.board");
    assert!(score > 2000, "{score}");
}

#[test]
fn the_answer_does_not_depend_on_the_threads() {
    let desk = desk(&print_board(&random_vat(10, 8, 4, 1)));
    let answers = ["1", "2", "5"].map(|threads| {
        desk.command("best --effort 1 a.board").env("RAYON_NUM_THREADS", threads).output().unwrap().stdout
    });
    assert!(!answers[0].is_empty() && answers.iter().all(|answer| *answer == answers[0]));
}

#[test]
fn the_total_takes_off_for_what_is_left() {
    let desk = desk(SANDWICH).with("b.board", "010101010\n");
    assert_eq!(
        desk.result("best --total a.board b.board"),
        "a.board\n1,0\n0,0\nscore=1004 left=0\n\nb.board\nscore=0 left=9\n\ntotal=991\n"
    );
    let (code, result, errors) = desk.run("best --total a.board c.board");
    assert!(
        code == 1 && !result.contains("total") && errors.starts_with("c.board:1: cannot read"),
        "{errors}"
    );
}

#[test]
fn an_effort_out_of_range_is_refused() {
    for effort in ["0", "-1", "1001"] {
        assert!(desk(SANDWICH).usage_error(&format!("best --effort {effort} a.board")).contains("1..=1000"));
    }
}

#[test]
fn write_sets_gold_and_proof_and_keeps_the_rest() {
    for (before, after) in [
        ("; mine\r\n010\r\n010\r\n", "; mine\r\ngold: 1004\r\nproof: 1,0 0,0\r\n\r\n010\r\n010\r\n"),
        ("Gold: 9999 ; a guess\n010\n010", "Gold: 1004 ; a guess\nproof: 1,0 0,0\n010\n010"),
        ("proof: 0,0 0,0 0,0\ngold: 1000\n010\n010\n", "proof: 1,0 0,0\ngold: 1004\n010\n010\n"),
        ("gold: 5000\nproof: 9,9\n010\n010\n", "gold: 1004\nproof: 1,0 0,0\n010\n010\n"),
    ] {
        let desk = desk(before);
        desk.result("best --write a.board");
        assert_eq!(desk.text("a.board"), after);
        assert_eq!(desk.result("press a.board a.board"), "score=1004 left=0\n");
    }
}

#[test]
fn write_never_lowers_a_proven_gold() {
    let vat = random_vat(15, 15, 5, 1);
    let desk = desk(&print_board(&vat));
    let proven = desk.result("best --effort 2 --write a.board");
    let text = desk.text("a.board");
    assert_ne!(desk.result("best --effort 1 a.board"), proven);
    assert_eq!(desk.result("best --effort 1 --write a.board"), proven);
    assert_eq!(desk.text("a.board"), text);
}

#[test]
fn check_prints_a_board_that_it_reads_again() {
    let desk = desk("FRUIT: fig, A ; two\nproof: 1, 0  0,0\n0 1 0\n0 1 0\ngold: 1004\n");
    let canonical = desk.result("check a.board");
    assert_eq!(canonical, "name: A\nfruit: apple fig\ngold: 1004\nproof: 1,0 0,0\n\n101\n101\n");
    assert_eq!(desk.with("b.txt", &canonical).result("check b.txt"), canonical);
}

#[test]
fn check_refuses_a_false_gold_and_solve_names_best() {
    let desk = desk("gold: 1005\nproof: 1,0 0,0\n010\n010\n");
    assert!(desk.refusal("check a.board").starts_with("a.board:1: gold is 1005, and its proof scores 1004"));
    assert!(desk.refusal("solve a.board").contains("give it to `best`"));
}

#[test]
fn preview_draws_each_kind_as_its_own_fruit_in_any_size() {
    let picture = |board: &str| {
        let desk = desk(board);
        desk.result("preview a.board");
        desk.bytes("preview.png")
    };
    for vat in
        [random_vat(1, 1, 1, 0), random_vat(20, 15, 2, 0), random_vat(20, 1, 2, 0), random_vat(1, 15, 2, 0)]
    {
        let rows = print_board(&vat);
        assert_ne!(
            picture(&format!("fruit: fig pear\n{rows}")),
            picture(&format!("fruit: pear fig\n{rows}"))
        );
    }
}
