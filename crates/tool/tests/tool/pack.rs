//! `pack`, on the built ROM.

use std::fs;
use std::path::Path;

use formats::pack::Rom;
use logic::level::{Level, LevelKind, Pack};
use playtest::{Cartridge, project_path};

use crate::desk::Desk;

const ROUND: &str = "name: Pair\nwidth: 8\nsag: 5\nproof: 0\nA A A A A A A A\n";
const COUNTS: &str = "riddles=0 sets=0 parcels=0 vats=0";

/// With the ROM, and these files in their folders.
fn desk(files: &[(&str, &str)]) -> Desk {
    files.iter().fold(Desk::new().with("game.gba", Cartridge::built().bytes()), |desk, (name, text)| {
        fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
        desk.with(name, text)
    })
}

fn round(name: &str, fruit: char) -> String {
    ROUND.replace('A', &fruit.to_string()).replace("Pair", name)
}

/// Each pack's name and author, and its levels.
fn packs(desk: &Desk, rom: &str) -> Vec<(String, Vec<Level>)> {
    let rom = Rom::read(&desk.path(rom), &mut Vec::new()).unwrap();
    let leaked = |pack: Pack| Pack::trusted(pack.words().to_vec().leak());
    rom.packs()
        .map(|(it, _)| (format!("{}/{}", it.name(), it.author()), Level::all(leaked(it)).collect()))
        .collect()
}

fn names(levels: &[Level]) -> Vec<&str> {
    levels.iter().map(|level| level.outline().name).collect()
}

#[test]
fn levels_come_in_natural_order_and_other_files_are_passed_over() {
    let desk = desk(&[
        ("mine/10-c.round", &round("C", 'A')),
        ("mine/2-b.ROUND", &round("B", 'L')),
        ("mine/1 first/x.round", &round("One", 'P')),
        ("mine/Pack.TXT", "\u{feff}; ours\r\nName :  Zoë’s  trees\r\n\r\nAUTHOR: Zoë ; me\r\n"),
        ("mine/notes.txt", "anything"),
        ("mine/._2-b.round", "\0"),
        ("other/a.round", ROUND),
    ]);
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", desk.path("mine/1 first/back")).unwrap();
    let printed = desk.result("pack game.gba mine/ other -o out.gba");
    assert_eq!(printed, format!("Zoe's trees: rounds=3 {COUNTS}\nother: rounds=1 {COUNTS}\n"));
    let packs = packs(&desk, "out.gba");
    assert_eq!((packs[0].0.as_str(), names(&packs[0].1)), ("Zoe's trees/Zoe", vec!["One", "B", "C"]));
    assert!(desk.bytes("game.gba") == Cartridge::built().bytes());
}

#[test]
fn packing_again_replaces_packs_of_the_same_name_and_keeps_the_rest() {
    let desk = desk(&[
        ("a/1.round", ROUND),
        ("b/1.round", ROUND),
        ("new/1.round", &round("New", 'L')),
        ("new/pack.txt", "name: A"),
    ]);
    desk.result("pack game.gba a b -o one.gba");
    let printed = desk.result("pack one.gba new -o two.gba");
    assert_eq!(printed, format!("A: rounds=1 {COUNTS} (replaced)\nb: rounds=1 {COUNTS} (kept)\n"));
    desk.result("pack game.gba new b -o fresh.gba");
    assert!(desk.bytes("two.gba") == desk.bytes("fresh.gba"));
    // As a flashing tool fills it up.
    let desk = desk.with(
        "padded.gba",
        [&fs::read(project_path("target/boughfall.gba")).unwrap()[..], &[0xFF; 999]].concat(),
    );
    desk.result("pack padded.gba new b -o fresh.gba");
    assert!(desk.bytes("two.gba") == desk.bytes("fresh.gba"));
    assert!(desk.refusal("pack game.gba a new -o three.gba").starts_with("new:1: a is also named \"A\""));
}

#[test]
fn every_bad_file_is_named_with_its_line_and_nothing_is_written() {
    let desk = desk(&[
        ("a/1.round", &ROUND.replace("sag: 5", "sag: 50")),
        ("a/2.round", ROUND),
        ("a/3.board", "gold: 99\nproof: 0,0\n111\n111\n"),
        ("a/4.round", &round("EEPROM_V124", 'L')),
        ("a/pack.txt", "name: A\ncolour: red\n"),
        ("b/1.xml", "<Game>\n<oops"),
        ("b/2.board", "12\n21\n"),
        ("c/readme.md", ""),
    ])
    .with("old.gba", Cartridge::built().bytes());
    let refusal = desk.refusal("pack game.gba a b c missing a/2.round -o old.gba");
    let expected = [
        "a/pack.txt:2: unknown key \"colour\"",
        "a/1.round:3: sag must be",
        "a/3.board:1: gold is 99",
        "a/4.round:1: an emulator would take `EEPROM_`",
        "b/1.xml:2: ",
        "b/2.board:1: the board scores too little",
        "c:1: the folder has no level",
        "missing:1: cannot list it",
        "a/2.round:1: a pack is a folder",
    ];
    assert_eq!(refusal.lines().count(), expected.len(), "{refusal}");
    refusal.lines().zip(expected).for_each(|(line, start)| assert!(line.starts_with(start), "{refusal}"));
    assert!(desk.bytes("old.gba") == Cartridge::built().bytes());
    desk.refusal("pack game.gba a -o new.gba");
    assert!(!desk.path("new.gba").exists());
}

#[test]
fn a_level_without_a_proof_is_packed_with_a_warning() {
    let parcel = fs::read_to_string(project_path("levels/parcels/01-room-for-one.parcel")).unwrap();
    let desk = desk(&[
        ("a/1.round", &ROUND.replace("proof: 0\n", "")),
        ("a/2.round", &round("Stale", 'L').replace("sag: 5", "shots: A")),
        ("a/3.parcel", &parcel.replace("proof:", "; proof:")),
        ("a/4.board", "1122\n1122\n"),
        ("a/5.round", &round("Twin", 'A')),
        ("a/6.round.txt", ROUND),
        ("a/7.riddle", ROUND),
        ("a/8.vat", "1122\n"),
        ("a/1.round.bak", ROUND),
        ("a/1.round~", ROUND),
        ("a/notes.txt", "More to come.\n"),
    ]);
    let (code, printed, warnings) = desk.run("pack game.gba a -o out.gba");
    assert_eq!((code, printed.as_str()), (0, "a: rounds=2 riddles=1 sets=0 parcels=1 vats=1\n"));
    let expected = [
        "a/6.round.txt:1: warning: it is passed over: save it as plain text, with the name 6.round",
        "a/7.riddle:1: warning: it is passed over: make its name end in .round",
        "a/8.vat:1: warning: it is passed over: make its name end in .board",
        "a/1.round:1: warning: it has no proof",
        "a/2.round:4: warning: its proof does not win",
        "a/3.parcel:1: warning: it has no proof",
        "a/4.board:1: warning: it has no gold, so that is set at an easy 1008",
        "a/5.round:1: warning: it plays the same as a/1.round",
    ];
    assert_eq!(warnings.lines().count(), expected.len(), "{warnings}");
    warnings.lines().zip(expected).for_each(|(line, start)| assert!(line.starts_with(start), "{warnings}"));
    let proofs: Vec<_> = packs(&desk, "out.gba")[0].1.iter().map(|level| level.outline().has_proof).collect();
    assert_eq!(proofs, [false, false, false, true, true]);
}

#[test]
fn a_command_that_is_given_the_wrong_part_of_a_pack_says_what_it_takes() {
    let desk = desk(&[("a/1.round", ROUND), ("a/pack.txt", "name: Mine\n")]);
    for command in ["solve --write", "check", "preview", "rate"] {
        assert!(desk.refusal(&format!("{command} a")).contains("give the files in it, as in a/*.round"));
        assert!(desk.refusal(&format!("{command} a/pack.txt")).contains("it names a pack, and is no level"));
    }
    assert!(desk.refusal("best a").contains("give the files in it, as in a/*.board"));
    assert!(desk.refusal("best a/pack.txt").contains("it names a pack, and is no level"));
    assert!(desk.refusal("best --write a/1.round").contains("give it to `solve`"));
}

#[test]
fn neither_the_input_nor_a_file_of_another_kind_is_written_over_unasked() {
    let desk = desk(&[("a/1.round", ROUND), ("game.sav", "precious")]);
    fs::hard_link(desk.path("game.gba"), desk.path("link.gba")).unwrap();
    for output in ["game.gba", "./a/../game.gba", "link.gba"] {
        assert!(desk.refusal(&format!("pack game.gba a -o {output}")).contains("add --in-place"));
    }
    for output in ["game.sav", "a/1.round"] {
        assert!(desk.refusal(&format!("pack game.gba a -o {output}")).contains("it is not a Boughfall ROM"));
    }
    desk.refusal("pack game.gba a -o a");
    desk.refusal("pack game.gba a -o nowhere/out.gba");
    desk.usage_error("pack game.gba a");
    assert!(desk.bytes("game.gba") == Cartridge::built().bytes() && desk.text("game.sav") == "precious");
    desk.result("pack game.gba a --in-place");
    assert_eq!(packs(&desk, "game.gba").len(), 1);
}

#[test]
fn runs_at_once_on_one_rom_lose_no_pack() {
    let folders = ["a/1.round", "b/1.round", "c/1.round", "d/1.round"];
    let desk = desk(&folders.map(|file| (file, ROUND)));
    std::thread::scope(|scope| {
        for (file, desk) in folders.iter().zip([&desk; 4]) {
            scope.spawn(move || desk.result(&format!("pack game.gba {} --in-place", &file[..1])));
        }
    });
    assert_eq!(packs(&desk, "game.gba").len(), 4);
}

#[test]
fn a_rom_that_cannot_take_packs_is_refused_with_the_reason() {
    let rom = Cartridge::built().bytes().to_vec();
    let replaced = |old: &[u8], new: &[u8]| {
        let mut rom = rom.clone();
        (0..rom.len()).step_by(4).for_each(|at| {
            if rom[at..].starts_with(old) {
                rom[at..at + new.len()].copy_from_slice(new)
            }
        });
        rom
    };
    let cases = [
        (ROUND.into(), "this is not a Boughfall ROM"),
        (rom[..0xD0].to_vec(), "the ROM is cut short"),
        (rom[..rom.len() - 4].to_vec(), "the ROM is cut short"),
        (replaced(b"APPENDIX", &[0; 8]), "this Boughfall is from before packs"),
        (replaced(b"\xB0UGHPAK\x01", b"\xB0UGHPAK\x02"), "this Boughfall reads another version"),
        ([&rom[..], b"a patch"].concat(), "something else has been added"),
    ];
    for (bytes, cause) in cases {
        let refusal =
            desk(&[("a/1.round", ROUND)]).with("odd.gba", bytes).refusal("pack odd.gba a -o out.gba");
        assert!(refusal.starts_with(&format!("odd.gba:1: {cause}")), "{refusal}");
    }
}

#[test]
fn a_damaged_pack_is_left_out_with_a_warning() {
    let desk = desk(&[("a/1.round", ROUND), ("b/1.round", ROUND), ("c/1.round", ROUND)]);
    desk.result("pack game.gba a b -o out.gba");
    let cut = desk.bytes("out.gba").split_last_chunk::<8>().unwrap().0.to_vec();
    let (code, printed, warnings) = desk.with("cut.gba", cut).run("pack cut.gba c -o out.gba");
    assert_eq!(
        (code, warnings.as_str()),
        (0, "cut.gba:1: warning: its pack \"b\" is damaged, and is left out\n")
    );
    assert_eq!(printed, format!("a: rounds=1 {COUNTS} (kept)\nc: rounds=1 {COUNTS}\n"));
}

#[test]
fn the_limits_are_stated_and_count_the_packs_that_are_there() {
    let set = fs::read_to_string(project_path("levels/cartload/market.xml")).unwrap();
    let desk = desk(&[("a/1.round", ROUND)]);
    let desk = desk.with("full.gba", playtest::games::packs::FULLEST.bytes());
    assert!(desk.result("pack --help").contains("5000 levels in up to 64 packs, and up to 200"));
    assert!(desk.refusal("pack full.gba a -o out.gba").contains("65 packs, and it holds 64"));
    let with = |desk: Desk, name: &str| desk.with("a/pack.txt", format!("name: {name}"));
    let desk = with(desk, "Pack 1").with("a/2.xml", &set);
    assert!(desk.refusal("pack full.gba a -o out.gba").contains("201 figure sets, and it holds 200"));
    let desk = (3..10).fold(desk, |desk, it| desk.with(&format!("a/{it}.round"), ROUND));
    assert!(desk.refusal("pack full.gba a -o out.gba").contains("5001 levels, and it holds 5000"));
}

/// A ROM and a tool agree on a pack's contents by its version alone.
#[test]
fn a_pack_is_stored_as_version_1_stores_it() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/pack-1");
    let desk = desk(&[]);
    assert!(desk.command("pack game.gba -o out.gba").arg(&fixture).output().unwrap().status.success());
    let kinds: Vec<_> = packs(&desk, "out.gba")[0].1.iter().map(|level| level.kind()).collect();
    assert!(LevelKind::ALL.iter().all(|kind| kinds.contains(kind)));
    let stored = &desk.bytes("out.gba")[Cartridge::built().bytes().len()..];
    assert!(stored == fs::read(fixture.join("stored.bin")).unwrap(), "raise VERSION in level/pack.rs");
}
