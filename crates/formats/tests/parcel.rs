//! The parcel format.

use std::path::Path;

use boughfall_formats::parcel::{self, ParcelFile};
use logic::Fruit;
use logic::cartload::Crate;
use logic::cartload::parcel::Press::{Clockwise, Drop, Left, Lower, Right};

const LEDGE: &str = "\
name: Ledge
note: Tuck it in: then turn.
width: 4
height: 6

cart:
A # . .
A . . .

figure:
P P
proof: down 5 left up

figure:
B .
B B
proof: A 2 right up
";

fn parse(text: &str) -> ParcelFile {
    parcel::parse(text, "a.parcel").unwrap()
}

#[test]
fn reads_every_key_and_prints_it_again() {
    let file = parse(LEDGE);
    assert_eq!(file.to_string(), LEDGE);
    let parcel = file.proven().unwrap();
    assert_eq!((parcel.name.as_str(), parcel.note.as_str()), ("Ledge", "Tuck it in: then turn."));
    let cart = parcel.cart();
    assert_eq!((cart.columns(), cart.filled()), (4, &[0b01, 0b11, 0, 0, 0, 0][..]));
    assert_eq!((cart.get(0, 1), cart.get(1, 1)), (Some(Crate::Of(Fruit::Apple)), Some(Crate::Rubble)));
    let elbow = &parcel.figures[1];
    assert_eq!((elbow.kind, &elbow.blocks[..]), (Fruit::Blueberry, &[(0, 0), (1, 0), (0, 1)][..]));
    assert_eq!(
        parcel.proof.presses(),
        [&[Lower; 5][..], &[Left, Drop, Clockwise, Clockwise, Right, Drop]].concat()
    );
}

#[test]
fn a_figure_turns_about_the_middle_of_its_crates() {
    let file =
        parse("name: a\nwidth: 8\nheight: 6\nfigure:\n.......\n..L....\n..LLLL.\n.......\nfigure:\nL\nL\nL");
    let blocks: Vec<_> = file.parcel.figures.iter().map(|figure| &figure.blocks[..]).collect();
    assert_eq!(blocks, [&[(-1, 0), (0, 0), (1, 0), (2, 0), (-1, 1)][..], &[(0, -1), (0, 0), (0, 1)]]);
}

#[test]
fn a_file_as_people_type_it_reads_the_same() {
    let cart = "cart:\nA # . .\nA . . .\n";
    for typed in [
        format!("\u{feff}{}", LEDGE.replace('\n', "\r\n")),
        LEDGE.replace('\n', " ; a remark: see\n\n\t"),
        LEDGE.replace(' ', "\u{a0}"),
        LEDGE.replace("figure:", "Figure :").replace("B .\nB B", "b.\nbb"),
        LEDGE.replace("A . . .", "A…"),
        LEDGE.replace("cart:\n", ". . . .\n"),
        LEDGE.replace(cart, "") + cart,
        LEDGE.replace("width: 4\n", "") + "WIDTH:4",
        LEDGE.replace("down 5 left up", "Down4, down, LEFT").replace("A 2", "a a"),
    ] {
        assert_eq!(parse(&typed).to_string(), LEDGE, "{typed}");
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let eleven = format!("{}figure:\nP P", "figure:\nS\n".repeat(9));
    let endless = "left right ".repeat(100);
    for (right, wrong, line, cause) in [
        ("name: Ledge", "", 1, "no `name:` line"),
        ("Ledge", "A Name That Is Too Long", 1, "16 is the most"),
        ("Tuck", "Tück", 2, "only printable ASCII"),
        ("width: 4", "width: 13", 3, "from 4 to 12"),
        ("width: 4", "width 4", 3, "width needs a `:`"),
        ("width: 4", "width: 4 # narrow", 3, "a comment starts with `;`"),
        ("height: 6", "hight: 6", 4, "unknown key \"hight\""),
        ("height: 6", "width: 4", 4, "already given on line 3"),
        ("height: 6", "proof: up", 4, "goes below its figure"),
        ("cart:", "// the load", 6, "not with `//`"),
        ("cart:", "A . . .\ncart:", 7, "rows began on line 6"),
        ("A # . .", "A # .", 7, "has 3 cells, and the cart's width is 4"),
        ("A # . .", "A X . .", 7, "unknown crate 'X'"),
        ("A # . .", "A A A A", 7, "is full"),
        ("A . . .", ". . . .", 8, "has crates above it"),
        ("A # . .\n", &"A # . .\n".repeat(6), 7, "7 rows, and its height is 6"),
        ("A # . .\n", &"A . A .\n".repeat(5), 14, "no room to appear"),
        ("figure:\nP P", "figure: P P", 10, "draw the figure on the lines below"),
        ("figure:\nP P", &eleven, 32, "at most 10 figures"),
        ("P P\n", "", 10, "has no crates"),
        ("P P", "P P P P", 10, "no room to appear in a cart of 4 by 6"),
        ("P P", "PPP\nPPP\nPPP", 10, "9 crates, and 8 is the most"),
        ("P P", "P .\n. P", 10, "must all join"),
        ("P P", "P L", 11, "one fruit"),
        ("P P", "# #", 11, "is rubble"),
        ("P P", "P;P", 11, "`;` starts a comment"),
        ("B .\n", "B\n", 16, "fill it up with `.`"),
        ("down 5", "under 5", 12, "\"under\" is not a button"),
        ("down 5", "down 99999999999999999999", 12, "from 1 to 12"),
        ("down 5", "up down 5", 12, "comes last"),
        ("down 5", &endless, 12, "at most 200 presses"),
        ("down 5 left up", "down 5;left;up", 12, "`;` starts a comment"),
        ("down 5", "right down 5", 12, "`right` is blocked"),
        ("proof: down 5 left up", "", 10, "this figure has no proof"),
        ("A 2 right", "right", 17, "`right` is blocked"),
        ("A 2 right", "A 2", 17, "leaves crates in the cart"),
    ] {
        let text = LEDGE.replacen(right, wrong, 1);
        let refusal = parcel::parse(&text, "a.parcel").and_then(|file| file.proven()).unwrap_err();
        assert!(refusal.line == line && refusal.cause.contains(cause), "{wrong}: {refusal}");
    }
}

#[test]
fn writing_a_proof_keeps_the_comments_and_the_layout() {
    let proof = parse(LEDGE).proven().unwrap().proof;
    let with = |first: &str, second: &str| {
        LEDGE.replace("proof: down 5 left up", &format!("Proof : {first} ; stale")).replace(
            "figure:\nB .\nB B\nproof: A 2 right up",
            &format!("  figure:\n  B .\n  B B ; last{second}"),
        )
    };
    let written = parcel::with_proof(&with("left", ""), "a.parcel", proof.presses()).unwrap();
    assert_eq!(written, with("down 5 left up", "\n  proof: A 2 right up"));
}

#[test]
fn a_parcel_is_known_by_its_name_or_else_by_its_text() {
    let is_parcel = |name, text| parcel::is_parcel(Path::new(name), text);
    assert!(is_parcel("a.PARCEL", "") && is_parcel("a.parcel.txt", LEDGE));
    assert!(!is_parcel("a.round", LEDGE) && !is_parcel("a.txt", "name: a ; figure:"));
}

#[test]
fn files_come_in_natural_order() {
    let folder = tempfile::tempdir().unwrap();
    let paths =
        ["1-z", "02-a", "2-b", "10-a", "a9", "a10", "B"].map(|it| folder.path().join(format!("{it}.parcel")));
    paths.iter().rev().for_each(|path| std::fs::write(path, "").unwrap());
    assert_eq!(parcel::files_in(folder.path()).unwrap(), paths);
}
