//! `code` and `save` with authors, twists and many files.

use formats::round;
use logic::level::LevelId;
use logic::save::SAVE_BYTES;
use logic::share::{self, SharedRound};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::samples::*;
use crate::shipped;

const FORMAT_1: &[u8] = include_bytes!("../../../logic/tests/save/fixtures/format-1.sav");
const SIGNED: &str = "name: Row\nauthor: Zoë O'Neil\nwidth: 8\nshots: A\nproof: 0\n\nA A A A A A A A\n";

/// Each number below 24 plays differently.
pub fn numbered_round(number: usize) -> String {
    format!("name: Round {number}\nwidth: 8\nsag: {}\n{}AAAAAAA\n", 1 + number % 12, ["A", "L"][number / 12])
}

fn desk_with_rounds(count: usize) -> Desk {
    (0..count).fold(Desk::new(), |desk, number| desk.with(&format!("{number}.round"), numbered_round(number)))
}

fn names(numbers: std::ops::Range<usize>) -> String {
    Vec::from_iter(numbers.map(|number| format!("{number}.round"))).join(" ")
}

fn identity(text: &str) -> LevelId {
    LevelId::of_round_level(&round::parse_level(text, "").unwrap().level())
}

/// Players have these written down. If one changes, theirs no longer work.
#[test]
fn codes_of_version_2_are_written_and_read() {
    let everything = ORDER.replace("limit: 9\n", "limit: 9\nwind: 3 -1\nbasket: no\n");
    let texts = [SIGNED, FLEDGLINGS, TWIGS, SEESAW, WHEEL, &everything];
    let codes =
        texts.map(|text| Desk::new().with("a.round", text).result("code encode a.round").trim().to_owned());
    assert_eq!(
        codes,
        [
            "2099H-ZM68H-SZA6D-FD7",
            "2ZSTE-44PEX-TBYKA-PK3EF-3BQFY-AYA",
            "2ZVCM-MS6YA-3YDNM-0KZ14-ZQ",
            "2ZYFA-V67A5-KHYW3-0RAW8-2Q569",
            "2ZYX4-5BH9K-XATA5-RH9W3-7RXJX",
            "2ZW1Z-2Q6TS-GDS1B-ZS4QG-FB73V-STF2D-YPA"
        ]
    );
    let decoded = codes.map(|code| Desk::new().result(&format!("code decode {code}")));
    assert_eq!(decoded.each_ref().map(|text| identity(text)), texts.map(identity));
    let signed =
        "name: Row\nauthor: ZO\nwidth: 8\nshots: A\n\nA A A A A A A A\n; its maker won it in 1 shot\n";
    assert_eq!(decoded[0], signed);
}

#[test]
fn a_twist_survives_a_code_and_a_slot() {
    let no_basket = PLAIN.replace("sag: 6\n", "sag: 6\nbasket: no\n");
    for text in [FLEDGLINGS, TWIGS, ORDER, WIND, SEESAW, WHEEL, &no_basket] {
        let desk = Desk::new().with("a.round", text).with("a.sav", []);
        let decoded = desk.result(&format!("code decode {}", desk.result("code encode a.round").trim()));
        let desk = desk.with("b.round", decoded);
        assert_eq!(desk.result("save import a.sav b.round"), "slot=1\n");
        assert_eq!(desk.result("save export a.sav 1"), text);
    }
}

#[test]
fn every_shipped_round_that_fits_one_screen_has_a_short_code() {
    let files = shipped::rounds("").into_iter().filter(|file| file.twists.fit_one_screen());
    let mut lengths = [Vec::new(), Vec::new()];
    for mut file in files {
        file.author = "Ann Other".parse().ok();
        let shared = SharedRound { level: file.level(), maker: file.maker() };
        let code = share::encode_shared(&shared);
        assert_eq!(share::decode_shared(&code), Ok(shared));
        lengths[usize::from(!file.twists.is_plain())].push(code.len());
    }
    for (kind, mut lengths) in ["plain", "with twists"].into_iter().zip(lengths) {
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        println!("{kind}: median {median}, longest {}", lengths[lengths.len() - 1]);
        assert!(median <= 65, "{kind}: {median}");
    }
}

#[test]
fn encode_names_each_of_several_files_and_goes_on_after_a_bad_one() {
    let desk = desk_with_rounds(2).with("bad.round", "name: Bad\nwidth: 7\n");
    let [first, second] = [0, 1].map(|number| desk.result(&format!("code encode {number}.round")));
    let (code, result, errors) = desk.run("code encode 0.round bad.round 1.round");
    assert_eq!((code, result), (1, format!("{} 0.round\n{} 1.round\n", first.trim(), second.trim())));
    assert!(errors.starts_with("bad.round:2: width must be") && errors.lines().count() == 1, "{errors}");
}

#[test]
fn an_import_makes_its_save_and_stores_no_round_twice() {
    let desk = desk_with_rounds(2).with("again.round", numbered_round(0).replace("Round 0", "Other\npar: 3"));
    let (code, result, warnings) = desk.run("save import new.sav 0.round 1.round again.round");
    assert_eq!((code, result.as_str()), (0, "slot=1 0.round\nslot=2 1.round\nslot=1 again.round\n"));
    let expected = [
        "new.sav:1: warning: there was no such save, so a new one has been made",
        "again.round:1: warning: it is in slot 1 already, as \"Round 0\"",
    ];
    assert_eq!(Vec::from_iter(warnings.lines()), expected);
    let save = desk.bytes("new.sav");
    assert_eq!(desk.run("save import new.sav 1.round").1, "slot=2\n");
    assert!(save.len() == SAVE_BYTES && desk.bytes("new.sav") == save);
    assert_eq!(desk.result("save list new.sav"), "1 uncleared Round 0\n2 uncleared Round 1\n");
}

#[test]
fn a_proof_clears_the_round_that_is_there_already() {
    for (save, slot) in [(&[][..], 1), (FORMAT_1, 3)] {
        let desk = Desk::new()
            .with("a.sav", save)
            .with("a.round", SIGNED.replace("proof: 0\n", ""))
            .with("b.round", SIGNED);
        for (file, state) in [("a", "uncleared"), ("b", "cleared"), ("a", "cleared")] {
            assert_eq!(desk.run(&format!("save import a.sav {file}.round")).1, format!("slot={slot}\n"));
            assert!(desk.result("save list a.sav").contains(&format!("{slot} {state} Row\n")));
        }
    }
}

#[test]
fn one_bad_file_or_one_too_many_leaves_the_save_as_it_was() {
    let desk = desk_with_rounds(18).with("bad.round", "name: Bad\nwidth: 7\n").with("a.sav", []);
    desk.result("save import a.sav 0.round");
    let (save, files) = (desk.bytes("a.sav"), desk.file_count());
    for sav in ["a.sav", "new.sav"] {
        let cases = [
            (
                "bad.round 1.round none.round".into(),
                ["bad.round:2: width", "none.round:1: cannot read it"],
                3,
            ),
            (
                names(0..18),
                ["16.round:1: no room for it: the Workshop's 16 slots are full", "17.round:1: no room"],
                18,
            ),
        ];
        for (rounds, [first, second], count) in cases {
            let refusal = desk.refusal(&format!("save import {sav} {rounds}"));
            let lines = Vec::from_iter(refusal.lines());
            assert!(lines[0].starts_with(first) && lines[1].starts_with(second), "{refusal}");
            assert_eq!(lines[2..], [format!("{sav}:1: none of the {count} rounds was imported")]);
        }
    }
    assert!(desk.bytes("a.sav") == save && desk.file_count() == files);
    assert_eq!(desk.result(&format!("save import a.sav {}", names(1..16))).lines().count(), 15);
}

#[test]
fn arguments_in_the_wrong_order_make_and_harm_no_file() {
    let desk = desk_with_rounds(2).with("a.sav", FORMAT_1).with("empty.round", "");
    for (arguments, start) in [
        ("0.round a.sav", "0.round:1: it is not a Boughfall save"),
        ("0.round new.sav", "0.round:1: it is not a Boughfall save"),
        ("0.round 1.round", "0.round:1: it is not a Boughfall save"),
        ("typo.round 1.round", "typo.round:1: it has a round's name"),
        ("empty.round 1.round", "empty.round:1: it has a round's name"),
        ("typo 1.round a.sav", "a.sav:1: "),
        ("none/new.sav 1.round", "none/new.sav:1: cannot create it"),
    ] {
        let refusal = desk.refusal(&format!("save import {arguments}"));
        assert!(refusal.starts_with(start), "{refusal}");
    }
    assert!(desk.file_count() == 4 && desk.bytes("a.sav") == FORMAT_1);
    assert_eq!([desk.text("0.round"), desk.text("empty.round")], [numbered_round(0), String::new()]);
}

#[test]
fn a_save_of_format_1_takes_several_rounds_but_no_twist_and_no_author() {
    let desk =
        desk_with_rounds(1).with("a.sav", FORMAT_1).with("wind.round", WIND).with("signed.round", SIGNED);
    let refusal = desk.refusal("save import a.sav wind.round");
    assert!(refusal.starts_with("wind.round:4: a save of format 1 cannot hold a twist"), "{refusal}");
    let warning = "signed.round:1: warning: a save of format 1 has no place for its author\n";
    let slots = "slot=3 0.round\nslot=4 signed.round\n";
    assert_eq!(desk.run("save import a.sav 0.round signed.round"), (0, slots.into(), warning.into()));
    let shown: Value = serde_json::from_str(&desk.result("save show a.sav")).unwrap();
    assert_eq!((&shown["format"], &shown["workshop"][1]["name"]), (&json!(1), &json!("Round 0")));
    assert_eq!(shown["workshop"][2], json!({ "slot": 4, "state": "cleared", "name": "Row" }));
}

#[test]
fn show_and_export_give_the_maker_and_the_twists() {
    let desk = Desk::new().with("a.sav", []).with("a.round", SIGNED).with("b.round", WHEEL);
    desk.result("save import a.sav a.round b.round");
    let shown: Value = serde_json::from_str(&desk.result("save show a.sav")).unwrap();
    let signed = json!({ "slot": 1, "state": "cleared", "name": "Row", "maker": "ZO", "maker_shots": 1 });
    assert_eq!((&shown["workshop"][0], &shown["workshop"][1]["twists"]), (&signed, &json!("wheel")));
    assert!(desk.result("save export a.sav 1").starts_with("name: Row\nauthor: ZO\n"));
}
