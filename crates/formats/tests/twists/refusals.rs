//! Each refusal names its line and its true cause.

use boughfall_formats::round;

use crate::samples::*;

/// A sample, a part of it, what takes that part's place, and how the refusal starts.
type Case<'a> = (&'a str, &'a str, &'a str, &'a str);

fn assert_refused(cases: &[Case]) {
    let is_wrong = |&(text, old, new, expected): &Case| {
        assert!(text.contains(old), "{old:?}");
        let outcome = round::parse_level(&text.replacen(old, new, 1), "a.round");
        let message = outcome.map_or_else(|refusal| refusal.to_string(), |_| "no refusal".into());
        (!message.starts_with(&format!("a.round:{expected}"))).then(|| format!("{new:?} gave {message}"))
    };
    let wrong: Vec<_> = cases.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_value_that_cannot_be_read() {
    const ORDERED: &str = "3 A, 2 B";
    assert_refused(&[
        (ORDER, ORDERED, "3 apples; 2 lemons", "4: `;` starts a comment, so put spaces between the items"),
        (ORDER, ORDERED, "A 3", "4: an order is a list of counts and kinds, such as `8 A, 6 lemons`"),
        (ORDER, ORDERED, "3", "4: an order is a list of counts and kinds"),
        (ORDER, ORDERED, "", "4: an order is a list of counts and kinds"),
        (ORDER, ORDERED, "3 cherries", "4: unknown fruit \"cherries\""),
        (ORDER, ORDERED, "2 A, 1 apple", "4: the order names apple twice"),
        (ORDER, ORDERED, "0 A", "4: a count in an order must be a whole number from 1 to 99"),
        (ORDER, ORDERED, "1A 1B 1L 1P", "4: an order has at most 3 kinds"),
        (ORDER, "limit: 9", "limit: 9 shots", "5: limit must be a whole number from 1 to 99"),
        (ORDER, "limit: 9", "limit: 9\nLimit: 8", "6: limit was already given on line 5"),
        (WIND, "2 0 -3", "left", "4: a wind is a whole number from -3 (to the left) to 3, not \"left\""),
        (WIND, "2 0 -3", "1 4", "4: a wind is a whole number from -3 (to the left) to 3, not \"4\""),
        (WIND, "2 0 -3", "2;0;-3", "4: `;` starts a comment, so put spaces between the items of wind"),
        (WIND, "2 0 -3", "0 0", "4: no wind blows"),
        (WIND, "2 0 -3", &"1 ".repeat(13), "4: a round has at most 12 winds"),
        (SEESAW, "seesaw: 3", "seesaw: yes", "4: seesaw must be a whole number from 1 to 12"),
        (WHEEL, "wheel: 2", "wheel: 1", "4: wheel must be a whole number from 2 to 5"),
        (CLIMB, "climb: 3", "climb: 20", "4: climb must be a whole number from 3 to 8"),
        (QUEEN, "queen", "wasp", "4: unknown visitor \"wasp\": they are burr, tansy,"),
        (QUEEN, "queen", "", "4: unknown visitor \"\""),
        (QUEEN, "stamina: 2", "stamina: 1", "5: stamina must be a whole number from 2 to"),
    ]);
}

#[test]
fn a_key_that_is_not_one() {
    const WINDS: &str = "wind: 2 0 -3";
    assert_refused(&[
        (WIND, WINDS, "twist: wind", "4: unknown key \"twist\": each twist has its own key or prop"),
        (WIND, WINDS, "Twigs: yes", "4: unknown key \"Twigs\": a twig (+) in a row needs no key"),
        (WIND, WINDS, "fledglings: 2", "4: unknown key \"fledglings\": a chick (&) in a row"),
        (WIND, WINDS, "winds: 2", "4: unknown key \"winds\": the keys are name, width,"),
        (WIND, WINDS, "wind 2 0 -3", "4: wind needs a `:` before its value"),
        (WIND, WINDS, "Wind = -1", "4: wind needs a `:` before its value"),
        (ORDER, "limit: 9", "limit=9", "5: limit needs a `:` before its value"),
    ]);
}

#[test]
fn a_key_or_a_prop_without_what_it_needs() {
    assert_refused(&[
        (ORDER, "limit: 9\n", "", "4: `order:` needs `limit:`"),
        (ORDER, "order: 3 A, 2 B\n", "", "4: `limit:` needs `order:` or `climb:` or a chick (&) or"),
        (CLIMB, "limit: 20\n", "", "4: `climb:` needs `limit:`"),
        (CLIMB, "^", "A", "4: `climb:` needs a crown (^)"),
        (WHEEL, "%", "#", "4: `wheel:` needs a hub (%)"),
        (WHEEL, "wheel: 2", "wind: 2", "8: a hub (%) needs `wheel:`"),
        (WIND, "\n A L", "\n ? L", "7: a hollow (?) needs `climb:`"),
        (WIND, "\n A L", "\n ^ L", "7: a crown (^) needs `climb:`"),
        (WIND, "wind: 2 0 -3", "grow: 3", "4: `grow:` needs `visitor:`"),
        (QUEEN, "stamina: 2\n", "", "4: `visitor:` needs `stamina:`"),
        (QUEEN, "visitor: queen\n", "", "4: `stamina:` needs `visitor:`"),
        (QUEEN, "queen", "burr", "8: a comb (=) needs `visitor: queen`"),
        (QUEEN, "= .\n. A A . . L L", ". .\n. A A . . . .", "4: the Wasp Queen needs two combs (=) or more"),
        (SIXPENCE, "sixpence", "loam", "9: a nest ($) needs `climb:` or `visitor: sixpence`"),
        (SIXPENCE, "grow: 3\n", "", "4: this visitor needs `grow:`"),
        (GALE, "wind: 1 -1\n", "", "4: the Gale needs `wind:`"),
    ]);
}

#[test]
fn twists_that_do_not_mix() {
    assert_refused(&[
        (WHEEL, "wheel: 2", "wheel: 2\nseesaw: 2", "5: `seesaw:` cannot be mixed with `wheel:` on line 4"),
        (WHEEL, "A A", "A +", "7: a twig (+) cannot be mixed with `wheel:` on line 4"),
        (CLIMB, "?", "&", "10: a chick (&) cannot be mixed with `climb:` on line 4"),
        (GALE, "grow: 3", "climb: 3", "6: `climb:` cannot be mixed with `visitor:` on line 4"),
        (GALE, "wind: 1 -1", "limit: 9", "7: `limit:` cannot be mixed with `visitor:` on line 4"),
        (GALE, "gale", "tansy", "7: of the visitors, only the Gale brings wind"),
        (&GALE.replace("wind: 1 -1", "basket: no"), "gale", "Old Frost", "4: Old Frost needs the basket"),
        (WIND, "sag: 6", "shots: A", "4: a riddle has no twists, and `shots` on line 3 makes this round one"),
        (TWIGS, "sag: 6", "shots: A", "6: a riddle has no twists"),
    ]);
}

#[test]
fn a_board_that_does_not_suit_its_twist() {
    let rows = |pairs| "A A A A A A A A\n L L L . L L L\n".repeat(pairs);
    let (top, seesaw) = ("A A L L B B P P\n", "A A L L B B P P\n A L L . B P .\n");
    let lopsided = "A A A A . . . .\n L L L . . . .\n".repeat(3);
    assert_refused(&[
        (ORDER, "3 A", "4 A", "4: the order wants 4 A, and the board has 3"),
        (TWIGS, "+ . . . .", "+ . . . +", "6: the twig in column 6 holds nothing"),
        (TWIGS, "L L . .", "L L . L", "7: the piece in row 2, column 7 hangs from nothing"),
        (SEESAW, "L . B", "L L B", "7: the piece in row 1, column 3 lies between the boughs"),
        (SEESAW, seesaw, &rows(4), "13: a seesaw holds at most 7 rows"),
        (SEESAW, seesaw, &lopsided, "4: the heavier bough starts in the grass"),
        (&SEESAW.replace("width: 8", "width: 9"), seesaw, "AAAA.AAAA", "4: a seesaw needs an even width"),
        (WHEEL, "wheel: 2", "wheel: 3", "4: a rim 3 cells from the hub would leave the board"),
        (WHEEL, "L B .", "L % .", "9: a round has only one hub"),
        (WIND, top, &(rows(5) + top), "16: more than 10 rows: only `climb:` and `grow:` allow more"),
    ]);
}

#[test]
fn a_tall_tree_with_a_fault() {
    const LAST: &str = " A B B L L B P\n";
    let rows = |pairs| "A A A A A A A A\n L L L L L L L\n".repeat(pairs);
    let in_view = " L ? B B P A A\nA L L P P B $ B\n A B B L L B P\n";
    let burr = SIXPENCE.replace("sixpence", "burr").replace("grow: 3", "grow: 8").replace('$', "A");
    assert_refused(&[
        (CLIMB, LAST, &format!("{LAST}{}AAAAAAAA", rows(17)), "47: more than 40 rows"),
        (CLIMB, "climb: 3", "climb: 6", "4: 6 rows are in view, and the tree has 6 rows: it needs more"),
        (CLIMB, "?", "^", "10: a round has only one crown"),
        (&CLIMB.replace('^', "A"), "?", "^", "10: the crown belongs in the top row"),
        (CLIMB, " P A L L B P P", " # # # # # # #", "8: a row above the view needs at least one fruit"),
        (
            CLIMB,
            "B B P P A A L L\n L ? B B P A A",
            "B . . . . . . .\n . . B B P A A",
            "10: the piece in row 3,",
        ),
        (
            CLIMB,
            "B $ B\n A B B L L B",
            ". . .\n A B B L L .",
            "12: the piece in row 5, column 6 does not hang from the top row in",
        ),
        (CLIMB, in_view, "#######\n########\n#######\n", "10: the rows in view have no fruit"),
        (
            SIXPENCE,
            "grow: 3",
            "grow: 4",
            "6: the rows above the view repeat, so there must be an even number",
        ),
        (&GALE.replace("L L B P P", "= L B = P"), "gale", "queen", "6: the Wasp Queen's combs stay where"),
        (&burr, "A L L P P B B B\n", &rows(3), "4: Burr walks under row"),
    ]);
}

#[test]
fn props_and_new_keys_do_not_mislead_in_a_round_without_twists() {
    const NAME: &str = "name: Plain";
    const NEITHER: &str = "is neither a row nor a `key: value` line; a comment starts with `;`";
    const ROWS_HOLD: &str = "rows hold A L B P D O W S F . # * @ and ~ before a fruit";
    assert_refused(&[
        (PLAIN, NAME, "name = Foo", "1: name needs a `:` before its value"),
        (PLAIN, "sag: 6", "sag=6", "3: sag needs a `:` before its value"),
        (PLAIN, "\n\n", "\n=====\n", &format!("4: \"=====\" {NEITHER}")),
        (PLAIN, "\n\n", "\n========\n", &format!("4: \"========\" {NEITHER}")),
        (PLAIN, "\n\n", "\n+++++\n", &format!("4: \"+++++\" {NEITHER}")),
        (QUEEN, "\n\n", "\n=====\n", &format!("6: \"=====\" {NEITHER}")),
        (PLAIN, "\n\n", "\n% my first try\n", &format!("4: \"% my first try\" {NEITHER}")),
        (PLAIN, "\n\n", "\nWind in the willows\n", &format!("4: \"Wind in the willows\" {NEITHER}")),
        (PLAIN, "\n\n", "\nOrder of the evening\n", &format!("4: \"Order of the evening\" {NEITHER}")),
        (
            PLAIN,
            "\n A L",
            "\n A ?",
            &format!("6: unknown piece '?' in \"A ? L B B P P\": {ROWS_HOLD}; a hollow"),
        ),
        (WHEEL, "wheel: 2\n", "", "7: unknown piece '%'"),
    ]);
    let refusal = round::parse_level(&PLAIN.replace(" A L L", " A X L"), "a.round").unwrap_err();
    assert!(refusal.cause.ends_with(ROWS_HOLD), "{refusal}");
}

#[test]
fn a_round_file_is_refused_rather_than_read_without_its_twist() {
    for (text, line) in [(WIND, 4), (FLEDGLINGS, 6)] {
        let refusal = round::parse(text, "a.round").unwrap_err();
        assert!(refusal.line == line && refusal.cause.contains("cannot hold a twist"), "{refusal}");
    }
}
