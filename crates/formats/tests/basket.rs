//! What a round file may say about the basket.

use boughfall_formats::round::{self, LevelFile};
use logic::bough::Aim;
use logic::bough::basket::Turn;
use logic::level::LevelId;

/// With these lines from the third on.
fn text(keys: &str) -> String {
    format!("name: N\nwidth: 8\n{keys}\n\nA A . . . . . .\n")
}

fn parse(keys: &str) -> LevelFile {
    round::parse_level(&text(keys), "a.round").unwrap()
}

#[test]
fn a_round_has_a_basket_unless_it_says_no() {
    let (with, without) = (parse("sag: 6"), parse("sag: 6\nbasket: no"));
    assert!(with.start().basket().is_some() && without.start().basket().is_none());
    assert_eq!(parse("sag: 6\nbasket: yes"), with);
    assert_eq!(parse("BASKET :No ; too easy with one\nsag: 6"), without);
    assert_eq!(LevelId::of_round_level(&with.level()), LevelId::of_round(&with.round));
    assert_ne!(LevelId::of_round_level(&without.level()), LevelId::of_round(&with.round));
}

#[test]
fn a_riddle_may_say_that_it_has_none() {
    assert_eq!(parse("shots: A\nbasket: no"), parse("shots: A"));
    assert_eq!(parse("shots: A").start().basket(), None);
}

#[test]
fn a_proof_may_shoot_the_gift() {
    let file = parse("sag: 6\nproof: g12, G-30 sg0 GS+4 s5");
    let turns = [(false, true, 12), (false, true, -30), (true, true, 0), (true, true, 4), (true, false, 5)];
    assert_eq!(file.proof, turns.map(|(swap, gift, degrees)| Turn { swap, gift, aim: Aim::new(degrees) }));
    assert_eq!(file.to_string(), text("sag: 6\nproof: g12 g-30 sg0 sg4 s5"));
    assert_eq!(file.plain_proof(), None);
}

#[test]
fn a_proof_does_not_win_by_a_gift_that_it_has_not_earned() {
    assert!(parse("sag: 6\nproof: -10").proof_wins());
    for proof in ["g-10", "g0 -10", "10", "-10 0"] {
        assert!(!parse(&format!("sag: 6\nproof: {proof}")).proof_wins(), "{proof}");
    }
}

#[test]
fn the_canonical_form_and_a_new_solution_keep_the_key() {
    let canonical = text("sag: 6\nbasket: no\npar: 3\nproof: s7");
    let file = parse("proof: s7\npar: 3\nbasket: NO\nsag: 6");
    assert_eq!(file.to_string(), canonical);
    assert_eq!(round::with_turns(&text("sag: 6\nbasket: no"), 3, &file.proof), canonical);
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (keys, expected) in [
        ("sag: 6\nbasket: off", "4: basket must be yes or no, not \"off\""),
        ("sag: 6\nbasket:", "4: basket must be yes or no, not \"\""),
        ("sag: 6\nbasket no", "4: basket needs a `:` before its value"),
        ("sag: 6\nbaskets: no", "4: unknown key \"baskets\": the keys are name, width, sag, shots, basket,"),
        ("basket: no\nbasket: no", "4: basket was already given on line 3"),
        ("basket: yes\nshots: A", "3: a riddle has no basket, and `shots` on line 4 makes this round one"),
        ("sag: 6\nproof: g 12", "4: \"g\" is not a move"),
        ("sag: 6\nproof: gg12", "4: \"gg12\" is not a move"),
        ("sag: 6\nproof: 12g", "4: \"12g\" is not a move"),
        ("sag: 6\nproof: g81", "4: \"g81\" is not a move"),
        ("sag: 6\nproof: 3;g12", "4: `;` starts a comment, so put spaces between the items of proof"),
    ] {
        let message = round::parse_level(&text(keys), "a.round").unwrap_err().to_string();
        assert!(message.starts_with(&format!("a.round:{expected}")), "{keys:?} gave {message}");
    }
}

#[test]
fn a_round_file_is_refused_rather_than_read_in_part() {
    for (key, what) in [("basket: no", "`basket: no`"), ("proof: 3 g12", "a proof that shoots a gift")] {
        let refusal = round::parse(&text(&format!("sag: 6\n{key}")), "a.round").unwrap_err();
        assert!(refusal.line == 4 && refusal.cause.contains(what), "{refusal}");
    }
    let keys = "sag: 6\nbasket: yes\nproof: 3 s12";
    assert_eq!(LevelFile::from(round::parse(&text(keys), "a.round").unwrap()), parse(keys));
}
