//! `press` and `deal`, run as a user runs them.

use crate::desk::Desk;

const PRESS: &str = "press a.board a.moves";
const PRESS_ONE_FILE: &str = "press a.board a.board";

fn desk(board: &str, moves: &str) -> Desk {
    Desk::new().with("a.board", board).with("a.moves", moves)
}

#[test]
fn press_scores_groups_and_an_empty_vat() {
    assert_eq!(desk("990\n900\n500\n", "").result(PRESS), "score=0 left=9\n");
    assert_eq!(desk("990\n900\n500\n", "2,0\n0,1\n").result(PRESS), "score=9 left=2\n");
    assert_eq!(
        desk("\u{feff}9 9 0\r\n9 0 0 \r\n\r\n", " 2 , 0\r\n\r\n0,1").result(PRESS),
        "score=1002 left=0\n"
    );
}

#[test]
fn refusals_name_the_file_the_line_and_the_cause() {
    for (board, moves, refusal) in [
        ("12\n13\n", "0,0\n\n0,0\n", "a.moves:3: 0,0 touches no fruit of its kind"),
        ("12\n13\n", "0,0\n1,0\n", "a.moves:2: 1,0 is empty"),
        ("12\n13\n", "0,99\n", "a.moves:1: 0,99 is outside the vat"),
        ("12\n13\n", "0,0\n-1,0\n", "a.moves:2: a move is column,row"),
        ("12\n1x\n", "", "a.board:2: 'x' is not a fruit"),
        ("12\n123\n", "", "a.board:2: this row has 3 fruit, and the first has 2"),
        ("01234\n56789\n", "", "a.board:2: 9 is a tenth kind"),
        (&"1\n".repeat(16), "", "a.board:16: a vat is at most"),
        (&"1".repeat(21), "", "a.board:1: a vat is at most"),
        ("\n", "", "a.board:1: the board has no rows"),
    ] {
        let errors = desk(board, moves).refusal(PRESS);
        assert!(errors.starts_with(refusal), "{errors}");
    }
    let errors = desk("12\n13\n\n0,0\n0,0\n", "").refusal(PRESS_ONE_FILE);
    assert!(errors.starts_with("a.board:5: "), "{errors}");
}

#[test]
fn comments_and_other_separators_are_named() {
    for (board, moves, refusal) in [
        ("# my vat\n11\n", "", "a.board:1: a comment starts with `;`: change \"# my vat\""),
        ("11\n", "0,0 ; both\n", "a.moves:1: this file cannot hold comments: remove \"; both\""),
        ("1;1\n", "", "a.board:1: \"1;1\" is not a row: put spaces or nothing between its digits"),
        (
            "11\n",
            "0;0\n",
            "a.moves:1: a move is column,row: two whole numbers from 0, such as 3,0, and not \"0;0\"",
        ),
    ] {
        assert_eq!(desk(board, moves).refusal(PRESS).trim_end(), refusal);
    }
    let errors = desk("\n1,1,2\n1,2,2\n\n0,0\n", "").refusal(PRESS_ONE_FILE);
    assert!(errors.starts_with("a.board:2: \"1,1,2\" is not a row"), "{errors}");
}

#[test]
fn one_file_may_be_named_in_two_ways() {
    assert_eq!(desk("11\n\n0,0\n", "").result("press a.board ./a.board"), "score=1000 left=0\n");
}

#[test]
fn a_deal_is_emptied_by_its_own_moves() {
    for arguments in ["deal 14 10 4 1", "deal 20 15 9 9999", "deal 2 3 3 0"] {
        let deal = Desk::new().result(arguments);
        let (board, moves) = deal.split_once("\n\n").unwrap();
        let result = desk(board, moves).result(PRESS);
        assert!(result.ends_with(" left=0\n"), "{result}");
        assert_eq!(desk(&deal, "").result(PRESS_ONE_FILE), result);
    }
}

#[test]
fn a_deal_that_cannot_be_made_is_refused() {
    assert!(Desk::new().usage_error("deal 21 10 4 1").contains("2..=20"));
    assert!(Desk::new().usage_error("deal 14 10 2 1").contains("3..=9"));
    assert!(Desk::new().refusal("deal 3 3 5 1").contains("no room for a pair"));
}

/// Saved games hold only a deal's number, so a change to the dealer would spoil them.
#[test]
fn a_number_always_gives_the_same_vat() {
    assert!(Desk::new().result("deal 14 10 4 1").starts_with("02231230321001\n02320022100122\n"));
}
