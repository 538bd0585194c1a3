//! The commands on rounds with a basket, and without one.

use formats::picture::Picture;
use formats::round::{self, LevelFile};
use logic::save::SAVE_BYTES;

use crate::desk::Desk;
use crate::shipped;

/// Only a conker reaches the apple. The pears hold the windfall that earns it.
const WALLED_IN: &str = "\
name: Walled In
width: 12
sag: 6

# A # . . . P P P P P P
 # # . . . . # # # # #
. . . . . . . # # # # #
 . . . . . . # # # # #
. . . . . . . # # # # #
";

const MIXED: &str = "name: Mixed\nwidth: 8\nsag: 6\n\nA A . L L . B ~B\n # . . ~P . . .\nP P . . . . . .\n";

fn desk() -> Desk {
    Desk::new()
        .with("a.round", WALLED_IN)
        .with("none.round", WALLED_IN.replace("sag: 6\n", "sag: 6\nbasket: no\n"))
        .with("mixed.round", MIXED)
        .with("a.sav", [0xFF; SAVE_BYTES])
}

fn read(desk: &Desk, name: &str) -> LevelFile {
    round::read_level(desk.path(name)).unwrap()
}

#[test]
fn place_takes_a_conker_and_a_blossom_by_name() {
    for (arguments, result) in [
        ("1 2 conker", "A A . . L . B ~B\n # . . . . . .\nP P . . . . . .\nremoved=3 windfall=0\n"),
        ("1 1 CONKER", "A . . L L . B ~B\n . . . ~P . . .\nremoved=4 windfall=1\n"),
        ("0 2 Blossom", ". . . . . . B ~B\nremoved=5 windfall=4\n"),
        ("1 6 blossom", "A A . L L . B ~B\n # . . ~P . . *\nP P . . . . . .\nremoved=0 windfall=0\n"),
    ] {
        assert_eq!(desk().result(&format!("place mixed.round {arguments}")), result, "{arguments}");
    }
    assert!(desk().refusal("place mixed.round 0 0 conker").contains("is taken by A"));
}

#[test]
fn place_still_takes_b_for_a_blueberry_and_says_what_else_it_takes() {
    let desk = desk();
    for kind in ["b", "B", "blueberry"] {
        assert!(desk.result(&format!("place mixed.round 0 2 {kind}")).starts_with("A A B L L"));
    }
    for word in ["thorn", "Honey", "coin", "hoe", "c", "bloss", "@", "*"] {
        let error = desk.usage_error(&format!("place mixed.round 0 2 {word}"));
        assert!(["fruit", "conker", "blossom"].iter().all(|taken| error.contains(taken)), "{error}");
    }
}

#[test]
fn solve_wins_a_round_that_needs_the_conker_and_all_that_reads_proofs_agrees() {
    let desk = desk();
    let result = desk.result("solve --write --beam 20 a.round");
    let (moves, shots) = result.split_once('\n').unwrap();
    let file = read(&desk, "a.round");
    assert!(moves.contains('g') && file.proof_wins(), "{moves}");
    assert_eq!(shots, format!("shots={}\n", file.proof.len()));
    assert!(usize::from(file.round.par.unwrap()) > file.proof.len() * 4 / 3);
    assert_eq!(desk.result("check a.round"), desk.text("a.round"));
    desk.result("save import a.sav a.round");
    assert_eq!(desk.result("save list a.sav"), "1 cleared Walled In\n");
}

#[test]
fn without_a_basket_that_round_cannot_be_won() {
    let desk = desk();
    for round in ["--no-basket a.round", "none.round"] {
        assert!(desk.refusal(&format!("solve --beam 5 {round}")).contains("found no way to win"));
        assert!(desk.result(&format!("rate --games 20 {round}")).starts_with("won=0% shots=- "));
    }
}

#[test]
fn with_a_basket_the_simple_player_wins_it() {
    let result = desk().result("rate --games 20 a.round");
    assert!(result.starts_with("won=") && !result.starts_with("won=0%"), "{result}");
}

#[test]
fn a_round_gets_the_same_par_with_the_basket_and_without() {
    for path in shipped::paths("seasons/spring").iter().skip(2).step_by(9) {
        let text = std::fs::read_to_string(path).unwrap();
        let desk = Desk::new().with("a.round", &text);
        desk.result("solve --write --no-basket a.round");
        let par = read(&desk, "a.round").round.par;
        desk.result("solve --write a.round");
        let file = read(&desk, "a.round");
        assert!(file.proof_wins() && file.round.par == par, "{path:?}");
    }
}

#[test]
fn without_the_basket_solve_finds_what_the_first_release_found() {
    let text = include_str!("../../../../levels/seasons/spring/03-after-the-rain.round");
    let result = Desk::new().with("a.round", text).result("solve --no-basket a.round");
    assert_eq!(result, "0 s-4 -3 0 21 -20\nshots=6\n");
}

#[test]
fn check_solve_and_preview_keep_a_round_without_its_basket() {
    let desk = desk().with("b.round", MIXED.replace("sag: 6\n", "sag: 6\nbasket: no\nproof: g0\n"));
    assert_eq!(desk.result("check b.round"), desk.text("b.round"));
    let result = desk.result("solve --write --beam 5 b.round");
    assert_eq!(result, desk.result("solve --no-basket --beam 5 mixed.round"));
    let file = read(&desk, "b.round");
    assert!(file.forbids_basket && file.proof_wins());

    let preview = |round| {
        desk.result(&format!("preview {round}"));
        Picture::read(&desk.path("preview.png")).unwrap().pixels
    };
    assert!(preview("a.round") != preview("none.round"));
}
