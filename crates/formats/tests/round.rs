//! The round format.

use boughfall_formats::round::{self, RoundFile};
use logic::Fruit;
use logic::bough::{Aim, Cell, Move, Piece, Rule};

const LOW_BRANCH: &str = "\
name: Low Branch
width: 9
sag: 6
par: 5
proof: 12 s-30 0

A A P P . L L B B
 A P P . . L B @
. # # . . . * ~A .
";

fn parse(text: &str) -> RoundFile {
    round::parse(text, "a.round").unwrap()
}

fn refusal(text: &str) -> String {
    round::parse(text, "a.round").unwrap_err().to_string()
}

fn turn(swap: bool, degrees: i32) -> Move {
    Move { swap, aim: Aim::new(degrees) }
}

#[test]
fn reads_every_key_and_piece() {
    let RoundFile { round, proof } = parse(LOW_BRANCH);
    assert_eq!((round.name.as_str(), round.board.width()), ("Low Branch", 9));
    assert_eq!((&round.rule, round.par), (&Rule::Sag(6), Some(5)));
    assert_eq!(proof, [turn(false, 12), turn(true, -30), turn(false, 0)]);
    for (row, column, piece) in [
        (0, 2, Some(Piece::Fruit(Fruit::Pear))),
        (0, 4, None),
        (1, 7, Some(Piece::Conker)),
        (2, 1, Some(Piece::Knot)),
        (2, 6, Some(Piece::Blossom)),
        (2, 7, Some(Piece::Frosted(Fruit::Apple))),
    ] {
        assert_eq!(round.board.get(Cell::new(row, column)), piece);
    }
}

#[test]
fn prints_the_canonical_form_however_it_was_typed() {
    let untidy = concat!(
        "\u{feff}; note: a comment\r\n\taapp.llbb ; top\r\n\r\nPROOF:+12\tS-30  0\rA\tP P..lb@\n",
        " .##…*~a.\n........\nSag : 6;six\npar:5\nWidth:9\nname:  Low Branch",
    );
    assert_eq!(parse(untidy).to_string(), LOW_BRANCH);
}

#[test]
fn reads_a_riddle() {
    let file = parse("name: R\nwidth: 8\nshots: a P,A\nAA......");
    assert_eq!(file.to_string(), "name: R\nwidth: 8\nshots: A P A\n\nA A . . . . . .\n");
}

#[test]
fn reads_typographic_punctuation_as_plain() {
    let file = parse(&LOW_BRANCH.replace("Low Branch", "Medlar’s “Nap” – 2"));
    assert_eq!(file.round.name, "Medlar's \"Nap\" - 2");
}

#[test]
fn refusals_name_the_line_and_the_cause() {
    for (good, bad, expected) in [
        ("name: Low Branch", "", "1: the round has no `name:` line"),
        ("width: 9", "", "1: the round has no `width:` line"),
        ("sag: 6", "", "1: the round has no `sag:` or `shots:` line"),
        ("Low Branch", "", "1: the name is empty"),
        ("Low Branch", "Café", "1: the name has 'é'"),
        ("Low Branch", "Twenty-one characters", "1: the name has 21 characters"),
        ("width: 9", "width: 13", "2: width must be a whole number from 8 to 12"),
        ("sag: 6", "sag: 0", "3: sag must be a whole number from 1 to 12"),
        ("sag: 6", "shots:", "3: a riddle needs at least one shot"),
        ("sag: 6", "shots: A #", "3: unknown fruit \"#\""),
        ("sag: 6", "shots: AAAAAAAAAAAAA", "3: a riddle has at most 12 shots"),
        ("par: 5", "par: 256", "4: par must be a whole number from 1 to 255"),
        ("par: 5", "shots: A", "4: sag or shots was already given on line 3"),
        ("par: 5", "width: 9", "4: width was already given on line 2"),
        ("par: 5", "depth: 5", "4: unknown key \"depth\""),
        ("s-30", "s-81", "5: \"s-81\" is not a move"),
        ("B @", "B", "8: this row has 7 cells, and a short row of width 9 has 8"),
        ("B @", "B X", "8: unknown piece 'X'"),
        ("~A", "~#", "9: ~ must be followed by a fruit's letter"),
        ("# . . . *", "# . A . *", "9: the piece in row 2, column 4 hangs from nothing"),
    ] {
        let message = refusal(&LOW_BRANCH.replace(good, bad));
        assert!(message.starts_with(&format!("a.round:{expected}")), "{bad:?} gave {message}");
    }
}

#[test]
fn lists_are_read_as_they_are_typed() {
    let riddle = |shots: &str| parse(&LOW_BRANCH.replace("sag: 6", &format!("shots: {shots}")));
    for shots in ["apple pear apple", "Apple, PEAR,apple", "ap apple", "APA", "A P A; P"] {
        assert_eq!(riddle(shots), riddle("A P A"), "{shots}");
    }
    for shots in ["A; apple", "A ;P", "A;;", "A;a first shot"] {
        assert_eq!(riddle(shots), riddle("A"), "{shots}");
    }
    assert_eq!(parse(&LOW_BRANCH.replace("12 s-30 0", "12, s-30 , 0")), parse(LOW_BRANCH));
}

#[test]
fn a_comment_in_another_style_is_named_as_one() {
    let lines =
        ["# my round", "#my round", "# Add", "# TODO: more", "#par: 5", "par: 5 # tight", "A A . # top"];
    for (marker, line) in
        lines.map(|line| ("#", line)).into_iter().chain([("//", "// x"), ("//", "par: 5 // x")])
    {
        let expected = format!("a.round:4: a comment starts with `;`, not with `{marker}`");
        assert_eq!(refusal(&LOW_BRANCH.replace("par: 5", line)), expected, "{line}");
    }
    for (good, bad) in
        [("par: 5", "#"), ("par: 5", "# ----"), ("par: 5", "#map"), ("Branch", "Branch # the first one")]
    {
        let message = refusal(&LOW_BRANCH.replace(good, bad));
        assert!(message.ends_with("a comment starts with `;`"), "{bad:?} gave {message}");
    }
}

#[test]
fn refusals_name_what_was_meant() {
    const TOP_ROW: &str = "A A P P . L L B B";
    for (good, bad, expected) in [
        ("sag: 6", "shots: apples", "3: unknown fruit \"apples\""),
        ("sag: 6", "shots: A;P;A", "3: `;` starts a comment, so put spaces between the items of shots"),
        ("12 s-30 0", "12; s-30; 0", "5: `;` starts a comment, so put spaces between the items of proof"),
        ("12 s-30 0", "12,5", "5: \"12,5\" is not a move"),
        ("\nsag: 6", "; sag: 6", "2: the round has no `sag:` or `shots:` line: this one is in a comment"),
        ("width: 9", "Width = 9", "2: width needs a `:` before its value"),
        ("par: 5", "My first round", "4: \"My first round\" is neither a row nor a `key: value` line"),
        (TOP_ROW, "apple apple . pear", "7: a row takes a letter for each fruit: write A for \"apple\""),
        (TOP_ROW, "A;A;A", "7: this row has 1 cell, and a long row of width 9 has 9: `;` starts a comment"),
        // Slips in a row that has knots are no comments.
        (TOP_ROW, "# X Y P . L L B B", "7: unknown piece 'X'"),
        (TOP_ROW, "#axx.llbb", "7: unknown piece 'x'"),
    ] {
        let message = refusal(&LOW_BRANCH.replace(good, bad));
        assert!(message.starts_with(&format!("a.round:{expected}")), "{bad:?} gave {message}");
    }
}

#[test]
fn a_round_needs_fruit() {
    assert_eq!(refusal("name: N\nwidth: 8\nsag: 6\n\n##*@...."), "a.round:5: the round has no fruit");
}

#[test]
fn ten_rows_are_the_most() {
    let ten_rows = format!("name: N\nwidth: 8\nsag: 6\n{}", "A.......\nA......\n".repeat(5));
    assert_eq!(parse(&ten_rows).round.board.filled().depth(), 10);
    assert_eq!(refusal(&(ten_rows + "A.......")), "a.round:14: more than 10 rows");
}

#[test]
fn a_solution_keeps_comments_and_layout() {
    let text = "; par: 1\n  PAR: 9  ; tight\n  sag: 6\n\naa......";
    let written = round::with_solution(text, 3, &[turn(true, -4), turn(false, 7)]);
    assert_eq!(written, "; par: 1\n  PAR: 3  ; tight\n  sag: 6\n  proof: s-4 7\n\naa......");
}

#[test]
fn finds_rounds_in_order_at_any_depth() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::fs::create_dir(path("a")).unwrap();
    for name in ["b.round", "a/02.round", "a/01.round", "a/._01.round", "notes.txt"] {
        std::fs::write(path(name), "").unwrap();
    }
    assert_eq!(round::files_in(&folder).unwrap(), ["a/01.round", "a/02.round", "b.round"].map(path));
}
