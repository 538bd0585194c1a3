use std::fs;
use std::path::{Path, PathBuf};

use boughfall_web::{Cartridge, GivenFile};
use formats::pack::{Findings, PackFolder, Rom};

const ROUND: &str = "name: Low Branch\nwidth: 8\nsag: 6\nproof: 0\n\n. . . A A . . .\n";

fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn plain_rom() -> Vec<u8> {
    fs::read(project_path("target/boughfall.gba")).expect("./dev test builds it")
}

fn cartridge() -> Cartridge {
    Cartridge::new(&plain_rom()).unwrap()
}

fn files<const COUNT: usize>(files: [(&str, &str); COUNT]) -> Vec<GivenFile> {
    files.map(|(path, text)| GivenFile::new(path, text.into())).into()
}

#[test]
fn a_dropped_folder_gives_the_rom_that_the_tool_makes() {
    let folder = project_path("example-pack");
    let given = formats::folder::entries(&folder).unwrap().into_iter().rev().map(|file| {
        let path = format!("example-pack/{}", file.file_name().unwrap().display());
        GivenFile::new(&path, fs::read(file).unwrap())
    });
    let mut cartridge = cartridge();
    let packing = cartridge.add(given.collect());
    assert_eq!(packing.listing, ["Tea in the Orchard: rounds=3 riddles=1 sets=1 parcels=1 vats=1"]);

    let findings = &mut Findings::default();
    let mut rom = Rom::read_from(&plain_rom()[..], Path::new("rom"), &mut Vec::new()).unwrap();
    rom.add(&[PackFolder::read(&folder, findings).unwrap()], findings);
    assert!(cartridge.rom() == rom.to_bytes());
}

#[test]
fn each_folder_is_a_pack_the_loose_files_are_one_and_hidden_folders_are_passed_over() {
    let mut cartridge = cartridge();
    cartridge.add(files([("Old/a.round", ROUND), ("a.round", ROUND)]));
    let other = ROUND.replace("sag: 6", "sag: 5");
    let packing = cartridge.add(files([
        ("a.round", ROUND),
        ("b.round", &other),
        ("New/deep/a.round", ROUND),
        ("New/.git/b.round", "rubbish"),
        ("New/._a.round", "rubbish"),
    ]));
    assert!(packing.refusals.is_empty() && packing.warnings.is_empty(), "{packing:?}");
    assert_eq!(
        packing.listing,
        [
            "My Levels: rounds=2 riddles=0 sets=0 parcels=0 vats=0 (replaced)",
            "Old: rounds=1 riddles=0 sets=0 parcels=0 vats=0 (kept)",
            "New: rounds=1 riddles=0 sets=0 parcels=0 vats=0",
        ]
    );
}

#[test]
fn one_refusal_leaves_the_cartridge_as_it_was() {
    let mut cartridge = cartridge();
    let packing =
        cartridge.add(files([("Good/a.round", ROUND), ("Bad/a.round", &ROUND.replace(". A", "A A A"))]));
    assert_eq!(packing.refusals, ["Bad/a.round:6: this row has 9 cells, and a long row of width 8 has 8"]);
    assert!(packing.listing.is_empty() && cartridge.rom() == plain_rom());
}

#[test]
fn packs_come_back_from_storage_and_out_of_a_rom_and_can_be_removed() {
    let mut packed = cartridge();
    packed.add(files([("One/a.round", ROUND), ("Two/a.round", ROUND)]));
    let (mut stored, mut given) = (cartridge(), cartridge());
    assert!(stored.set_packs(&packed.packs()).is_empty() && stored.rom() == packed.rom());
    given.add(vec![GivenFile::new("friend.GBA", packed.rom())]);
    assert!(given.rom() == packed.rom());
    given.remove("One");
    assert_eq!(given.pack_names(), ["Two"]);

    let mut damaged = packed.packs();
    *damaged.last_mut().unwrap() ^= 1;
    assert_eq!(
        stored.set_packs(&damaged),
        [r#"boughfall.gba:1: warning: its pack "Two" is damaged, and is left out"#]
    );
    assert_eq!(stored.pack_names(), ["One"]);
}

#[test]
fn a_rom_without_packs_and_another_game_are_refused() {
    let roms = vec![GivenFile::new("plain.gba", plain_rom()), GivenFile::new("other.gba", vec![7; 4096])];
    assert_eq!(
        cartridge().add(roms).refusals,
        ["plain.gba:1: this ROM has no packs to add", "other.gba:1: this is not a Boughfall ROM"]
    );
}
