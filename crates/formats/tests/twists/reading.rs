//! Files that are read.

use std::collections::HashSet;

use boughfall_formats::round::{self, LevelFile};
use logic::Fruit::{Apple, Blueberry};
use logic::bough::twist::{Visitor, Wheel};
use logic::bough::{Cell, Prop};
use logic::level::LevelId;

use crate::samples::*;

#[track_caller]
fn parse(text: &str) -> LevelFile {
    round::parse_level(text, "a.round").unwrap()
}

fn id(text: &str) -> LevelId {
    LevelId::of_round_level(&parse(text).level())
}

#[test]
fn every_key_and_prop_is_printed_as_it_was_read() {
    assert!(parse(PLAIN).twists.is_plain());
    for (twists, text) in TWISTED {
        assert_eq!((parse(text).twists.to_string(), parse(text).to_string()), (twists.into(), text.into()));
    }
}

#[test]
fn the_keys_reach_the_rules() {
    let order = parse(ORDER).twists;
    assert_eq!((&order.order[..], order.limit), (&[(Apple, 3), (Blueberry, 2)][..], Some(9)));
    assert_eq!(parse(WIND).twists.winds, [2, 0, -3]);
    assert_eq!(parse(SEESAW).twists.seesaw, Some(3));
    assert_eq!(parse(WHEEL).twists.wheel, Some(Wheel { hub: Cell::new(2, 4), radius: 2 }));
    assert_eq!(parse(GALE).twists.visitor, Some((Visitor::Gale, 3)));
}

#[test]
fn a_climb_starts_with_its_lowest_rows_and_grows_into_the_tree_of_its_file() {
    let file = parse(CLIMB);
    let mut board = file.round.board;
    assert_eq!((board.filled().depth(), board.props(Prop::Hollow).iter().next()), (3, Some(Cell::new(0, 1))));
    file.twists.growth.unwrap().rows.iter().for_each(|codes| board.push_codes(codes));
    assert!(CLIMB.ends_with(&format!("\n\n{}", round::Rows(&board))));
}

#[test]
fn a_tree_may_have_forty_rows_and_its_keys_may_follow_them() {
    let rows = format!("A A A ^ A A A A\n{} L L L L L L L\n", " B B B B B B B\nP P P P P P P P\n".repeat(19));
    let file = parse(&format!("{rows}name: Tall\nwidth: 8\nsag: 6\nlimit: 99\nCLIMB: 3\n"));
    assert_eq!(file.begin().rows_to_climb(), 37);
    assert!(file.to_string().ends_with(&rows));
}

#[test]
fn values_may_be_written_as_people_write_them() {
    let orders = ["3A 2B", "3 apples, 2 blueberries", "3 Apple and 2 b", "3a,2b ; for the fair", "3 A 2 B,"];
    let winds = ["+2, 0, -3", "2,0,-3", "2 0 \u{2212}3", "2 0 \u{2013}3; a lull"];
    for (text, value, spellings) in [
        (ORDER, "3 A, 2 B", &orders[..]),
        (WIND, "2 0 -3", &winds),
        (QUEEN, "queen", &["The Wasp Queen", "wasp  queen", "QUEEN"]),
        (GALE, "visitor: gale", &["Visitor : The Gale"]),
    ] {
        for spelling in spellings {
            assert_eq!(parse(&text.replace(value, spelling)), parse(text), "{spelling}");
        }
    }
}

#[test]
fn each_visitor_answers_to_their_name_and_to_their_word() {
    for visitor in Visitor::ALL {
        let (text, old) = match visitor {
            Visitor::Queen => (QUEEN.into(), "queen"),
            Visitor::Gale => (GALE.into(), "gale"),
            _ => (SIXPENCE.replace('$', "A"), "sixpence"),
        };
        for name in [visitor.name(), visitor.word()] {
            assert_eq!(parse(&text.replace(old, name)).twists.visitor(), Some(visitor));
        }
    }
}

#[test]
fn twists_mix() {
    for (text, twists) in [(WHEEL, "wheel"), (SEESAW, "seesaw"), (TWIGS, "twigs")] {
        let text = text.replace("sag: 6", "sag: 6\nwind: 1\norder: 2 A\nlimit: 5").replace("L L", "L &");
        let file = parse(&text.replace("L B .", "& B ."));
        let kinds: HashSet<_> = file.twists.kinds().map(|twist| twist.word()).collect();
        assert_eq!(kinds, ["fledglings", "order", "wind", twists].into());
        assert_eq!(parse(&file.to_string()), file);
    }
    assert_eq!(parse(&CLIMB.replace("sag: 6", "sag: 6\nwind: 1")).twists.to_string(), "climb+wind");
}

/// A save knows a round by this. If it changes, players lose their acorns.
#[test]
fn an_identity_never_changes() {
    let identities = [
        0xC01F_8EC4,
        0xEC3B_E18A,
        0x9069_2551,
        0xA7F9_1F01,
        0xDD48_C2C6,
        0xAA82_E103,
        0xD2E8_4078,
        0x785B_86D6,
        0xFF25_A96F,
        0x7934_4A4D,
    ];
    assert_eq!(TWISTED.map(|(_, text)| id(text).0), identities);
}

#[test]
fn all_that_plays_is_part_of_an_identity_and_nothing_else() {
    for (text, old, new) in [
        (FLEDGLINGS, "&", "#"),
        (ORDER, "3 A", "2 A"),
        (ORDER, "limit: 9", "limit: 8"),
        (CLIMB, "A A L ^", "A L L ^"),
        (WIND, "-3", "3"),
        (SEESAW, "seesaw: 3", "seesaw: 2"),
        (GALE, "stamina: 3", "stamina: 4"),
    ] {
        assert_ne!(id(&text.replace(old, new)), id(text), "{new}");
        assert_eq!(id(&text.replace("name: ", "par: 7\nproof: 0\nname: New ")), id(text));
    }
}
