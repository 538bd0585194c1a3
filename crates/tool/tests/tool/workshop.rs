//! `code` and `save`, run as a user runs them, and the shipped rounds as codes.

use std::fs;

use formats::round::{self, RoundFile};
use logic::save::{Draft, Made, SAVE_BYTES, Slot};
use logic::{Rng, share};

use crate::desk::Desk;
use crate::shipped;

const ROUND: &str =
    "name: Low Branch\nwidth: 9\nsag: 6\npar: 7\n\nA A P P . L L B B\n A P P . . L B B\n. # # . . . * ~A @\n";
/// Players have codes of version 1 written down. If this changes, theirs no longer work.
const CODE: &str = "1G507-PCBDG-GCH46-12X6Q-P6R4F-GTF0M-BF69";
const PLAYED_SAVE: &[u8] = include_bytes!("../../../logic/tests/save/fixtures/format-1.sav");

fn desk_with(save: &[u8]) -> Desk {
    Desk::new().with("a.round", ROUND).with("a.sav", save)
}

fn blank() -> Desk {
    desk_with(&[0xFF; SAVE_BYTES])
}

/// The save must stay as it was.
#[track_caller]
fn assert_refuses(desk: &Desk, arguments: &str, start: &str) {
    let before = desk.bytes("a.sav");
    let refusal = desk.refusal(arguments);
    assert!(refusal.starts_with(start), "{refusal}");
    assert!(desk.bytes("a.sav") == before);
}

#[test]
fn a_code_of_version_1_is_written_and_read() {
    let desk = blank();
    assert_eq!(desk.result("code encode a.round"), format!("{CODE}\n"));
    for typed in [CODE.into(), CODE.to_lowercase().replace('-', " ")] {
        assert_eq!(desk.result(&format!("code decode {typed}")), ROUND);
    }
    assert_refuses(&desk, &format!("code decode 2{}", &CODE[1..]), "code:1: A letter is wrong");
}

#[test]
fn any_name_from_the_console_makes_a_round_file() {
    for (name, printed) in [(" ", "Untitled"), (" a;  b", "a, b"), ("#1: <&]]> // --", "#1: <&]]> // --")] {
        let mut round = round::parse(ROUND, "").unwrap().round;
        round.name = name.parse().unwrap();
        let text = blank().result(&format!("code decode {}", share::encode(&round)));
        assert_eq!(text, ROUND.replace("Low Branch", printed));
        assert_eq!(round::parse(&text, "").unwrap().round.name, printed);
    }
}

#[test]
fn shipped_rounds_come_back_through_code_save_and_text() {
    for path in shipped::plain_paths() {
        let original = round::read_level(&path).unwrap().round;
        let decoded = share::decode(&share::encode(&original)).unwrap();
        let round = Draft::new(&Made::new(&decoded, false).round(), 0).round();
        let text = RoundFile { round, proof: Vec::new() }.to_string();
        assert_eq!(round::parse(&text, path).unwrap().round, original);
    }
}

#[test]
fn a_typical_round_takes_at_most_60_characters() {
    for folder in ["levels", "seasons", "riddles"] {
        let paths = shipped::plain_paths().into_iter().filter(|path| path.iter().any(|part| part == folder));
        let mut lengths: Vec<_> =
            paths.map(|path| share::encode(&round::read_level(path).unwrap().round).len()).collect();
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        println!("{folder}: median {median}, longest {}", lengths[lengths.len() - 1]);
        assert!(median <= 60, "{folder}: {median}");
    }
}

#[test]
fn an_import_changes_only_its_slot_and_the_ledger() {
    let mut rng = Rng::new(1);
    for padding in [0, 16, SAVE_BYTES, 3 * SAVE_BYTES, 3 * SAVE_BYTES + 8192] {
        let before: Vec<_> =
            PLAYED_SAVE.iter().copied().chain((0..padding).map(|_| rng.next_u32() as u8)).collect();
        let desk = desk_with(&before);
        // The first slot has a round, and the second is that of the draft.
        assert_eq!(desk.result("save import a.sav a.round"), "slot=3\n");
        assert_eq!(desk.result("save export a.sav 3"), ROUND);
        assert_eq!(
            desk.result("save list a.sav"),
            "1 cleared Edition 2\n3 uncleared Low Branch\n16 uncleared Edition 2\n"
        );
        let after = desk.bytes("a.sav");
        assert_eq!(after.len(), before.len());
        for address in (0..after.len()).filter(|&address| after[address] != before[address]) {
            let holds = |slot: Slot| (slot.address(0)..slot.address(1) + slot.copy_size()).contains(&address);
            assert!(holds(Slot::Ledger) || holds(Slot::Workshop(2)), "{address}");
        }
        assert_eq!(desk.file_count(), 2);
    }
}

#[test]
fn sixteen_rounds_fit_and_one_more_is_refused() {
    let desk = blank();
    assert_eq!(desk.result("save list a.sav"), "");
    for (slot, path) in (1..=16).zip(shipped::plain_paths().iter().step_by(9)) {
        fs::copy(path, desk.path("b.round")).unwrap();
        assert_eq!(desk.result("save import a.sav b.round"), format!("slot={slot}\n"));
        let text = desk.result(&format!("save export a.sav {slot}"));
        assert_eq!(round::parse(&text, "").unwrap().round, round::read_level(path).unwrap().round);
    }
    assert_eq!(desk.result("save list a.sav").matches(" cleared ").count(), 16);
    assert_refuses(&desk, "save import a.sav a.round", "a.sav:1: the Workshop's 16 slots are full");
}

#[test]
fn a_blank_or_short_save_is_taken_and_grows_only_if_it_must() {
    let with_clock = [&[0xFF; SAVE_BYTES][..], b"the time of day."].concat();
    for (save, slot, size) in [
        (&[0xFF; 4 * SAVE_BYTES][..], 1, 4 * SAVE_BYTES),
        (&[0; SAVE_BYTES], 1, SAVE_BYTES),
        (&[[0xFF; SAVE_BYTES], [0; SAVE_BYTES]].concat(), 1, 2 * SAVE_BYTES),
        (&with_clock, 1, with_clock.len()),
        (&[], 1, SAVE_BYTES),
        (&[0xFF; 512], 1, SAVE_BYTES),
        (&PLAYED_SAVE[..SAVE_BYTES / 2], 3, SAVE_BYTES / 2),
        (&PLAYED_SAVE[..Slot::Workshop(2).address(0)], 3, SAVE_BYTES),
    ] {
        let desk = desk_with(save);
        assert_eq!(desk.result("save import a.sav a.round"), format!("slot={slot}\n"));
        assert_eq!(desk.result(&format!("save export a.sav {slot}")), ROUND);
        let after = desk.bytes("a.sav");
        assert_eq!(after.len(), size);
        assert!(after.iter().skip(SAVE_BYTES).eq(save.iter().skip(SAVE_BYTES)));
    }
}

#[test]
fn a_file_that_is_not_ours_is_refused() {
    let mut rng = Rng::new(2);
    let mut noise = |size| (0..size).map(|_| rng.next_u32() as u8).collect::<Vec<_>>();
    let mut files =
        Vec::from([1, 512, SAVE_BYTES, SAVE_BYTES + 1, 2 * SAVE_BYTES, 4 * SAVE_BYTES].map(&mut noise));
    files.extend([0, 0xFF].map(|blank| [vec![blank; SAVE_BYTES], noise(SAVE_BYTES)].concat()));
    for file in files {
        let desk = desk_with(&file);
        for command in
            ["save show a.sav", "save list a.sav", "save import a.sav a.round", "save export a.sav 1"]
        {
            assert_refuses(&desk, command, "a.sav:1: it is not a Boughfall save");
        }
    }
}

#[test]
#[cfg(unix)]
fn an_endless_save_is_refused() {
    assert!(blank().refusal("save list /dev/zero").ends_with("it is larger than 32 MB\n"));
}

#[test]
fn a_slot_without_a_round_is_named_and_a_damaged_one_is_left_alone() {
    let mut save = PLAYED_SAVE.to_vec();
    (0..2).for_each(|copy| save[Slot::Workshop(0).address(copy)] ^= 1);
    let desk = desk_with(&save);
    assert_refuses(&desk, "save export a.sav 1", "a.sav:1: slot 1 is damaged");
    assert_refuses(&desk, "save export a.sav 5", "a.sav:1: slot 5 is empty");
    assert_refuses(&desk, "save export a.sav 0", "a.sav:1: there is no slot 0");
    assert_refuses(&desk, "save import a.sav none.round", "none.round:1: cannot read it");
    assert_eq!(desk.result("save import a.sav a.round"), "slot=3\n");
}
