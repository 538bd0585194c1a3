//! Boards with keys, and the vintages that they make.

use std::path::Path;

use boughfall_formats::Error;
use boughfall_formats::vat::{parse_file, parse_moves};
use logic::Fruit;
use logic::level::LevelId;
use logic::press::Vintage;

const PROVEN: &str = "gold: 1004\nproof: 1,0 0,0\n010\n010\n";

fn vintage(text: &str) -> Result<Vintage, Error> {
    parse_file(text, "07-first-press.board")?.vintage()
}

fn with_keys(keys: &str) -> Vintage {
    vintage(&format!("{keys}\n{PROVEN}")).unwrap()
}

#[test]
fn keys_are_read_in_any_case_and_place() {
    let text = "; mine\nNAME :  Cox’s  Pippin\n0 1 0 ; top\nNote: Mind: lemons first\nfruit: Fig, l\n010\n\
                bronze: 5\nsilver: 1000\ngold: 1004\nproof: 1 , 0\t0,0 ; two moves\n";
    let vintage = vintage(text).unwrap();
    assert_eq!((vintage.name.as_str(), vintage.note.as_str()), ("Cox's Pippin", "Mind: lemons first"));
    assert_eq!([0, 1].map(|column| vintage.vat().get(column, 0)), [Some(Fruit::Fig), Some(Fruit::Lemon)]);
    assert_eq!(
        [4, 5, 999, 1000, 1003, 1004, 2000].map(|score| vintage.medals.earned_by(score)),
        [0, 1, 1, 2, 2, 3, 3]
    );
}

#[test]
fn a_missing_name_or_medal_is_made_up() {
    assert_eq!(with_keys("").name, "First press");
    assert_eq!(with_keys("").medals.scores(), [334, 669, 1004]);
    assert_eq!(with_keys("bronze: 4").medals.scores(), [4, 504, 1004]);
    assert_eq!(with_keys("silver: 100").medals.scores(), [50, 100, 1004]);
}

#[test]
fn an_identity_changes_only_with_what_plays() {
    let id = LevelId::of_vintage(&with_keys(""));
    assert_eq!(id, LevelId::of_vintage(&with_keys("name: B\nnote: C\nfruit: fig apple\nbronze: 1")));
    for other in ["gold: 1004\nproof: 0,1 0,0\n00\n11\n00\n", "gold: 1004\nproof: 0,0 0,0\n001\n001\n"] {
        assert_ne!(id, LevelId::of_vintage(&vintage(other).unwrap()));
    }
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    for (line, cause) in [
        ("colour: red", "unknown key \"colour\": the keys are name, note, fruit,"),
        ("name Pippin", "name needs a `:`"),
        ("name:", "the name is empty"),
        ("name: Seventeen Letters", "the name has 17 characters, and 16 is the most"),
        ("note: crème", "the note has 'è'"),
        ("# by: me", "a comment starts with `;`"),
        ("// mine", "a comment starts with `;`"),
        ("0 ; 1 ; 0", "\"0 ; 1 ; 0\" is not a row"),
        ("fruit: apple", "the board has a 1, and this list ends at 0"),
        ("fruit:", "name a fruit for each digit"),
        ("fruit: apple A", "\"A\" is named twice"),
        ("fruit: apple kiwi", "unknown fruit \"kiwi\""),
        ("fruit: apple;fig", "`;` starts a comment"),
        ("bronze: 1,000", "bronze must be a score in digits alone"),
        ("bronze: 0", "bronze, silver and gold must rise"),
        ("silver: 1004", "bronze, silver and gold must rise"),
        ("proof: 1,0;0,0", "`;` starts a comment"),
        ("proof: 1 0", "a move is column,row"),
    ] {
        let refusal = vintage(&format!("\n{line}\n{PROVEN}")).unwrap_err();
        assert!(refusal.line == 2 && refusal.cause.starts_with(cause), "{line}: {refusal}");
    }
}

#[test]
fn a_gold_that_is_not_proven_is_refused() {
    for (keys, line, cause) in [
        ("", 1, "the board has no `gold:` line"),
        ("\ngold: 9", 2, "gold has no proof"),
        ("gold: 9\nproof: 1,0 2,0", 2, "the proof's 2,0 is empty"),
        ("proof: 1,0 0,0\ngold: 9", 2, "gold is 9, and its proof scores 1004"),
        ("gold: 9\ngold: 9", 2, "gold was already given on line 1"),
    ] {
        let refusal = vintage(&format!("{keys}\n010\n010\n")).unwrap_err();
        assert!(refusal.line == line && refusal.cause.starts_with(cause), "{keys}: {refusal}");
    }
}

#[test]
fn only_the_last_line_of_moves_may_be_a_score() {
    let parse = |text| parse_moves(text, Path::new("a.moves"));
    assert_eq!(parse("1,0\nscore=0 left=4\n\n").unwrap().len(), 1);
    assert_eq!(parse("1,0\nscore=0 left=4\n0,0\n").unwrap_err().line, 2);
}
