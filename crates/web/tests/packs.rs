use std::fs;
use std::path::Path;

use boughfall_web::{Cartridge, GivenFile, Packing};
use formats::pack::{Findings, PackFolder, Rom};
use playtest::project_path;

const ROUND: &str = "name: Low Branch\nwidth: 8\nsag: 6\nproof: 0\n\n. . . A A . . .\n";

fn plain_rom() -> Vec<u8> {
    fs::read(project_path("target/boughfall.gba")).expect("./dev test builds it")
}

fn cartridge() -> Cartridge {
    Cartridge::new(&plain_rom()).unwrap()
}

fn files<const COUNT: usize>(files: [(&str, &str); COUNT]) -> Vec<GivenFile> {
    files.map(|(path, text)| GivenFile::new(path, text.into())).into()
}

fn add(cartridge: &mut Cartridge, files: Vec<GivenFile>) -> Packing {
    let packing = cartridge.pack(files);
    packing.packs.iter().for_each(|packs| _ = cartridge.set_packs(packs));
    packing
}

#[test]
fn a_dropped_folder_gives_the_rom_that_the_tool_makes() {
    let folder = project_path("example-pack");
    let given = formats::folder::entries(&folder).unwrap().into_iter().rev().map(|file| {
        let path = format!("example-pack/{}", file.file_name().unwrap().display());
        GivenFile::new(&path, fs::read(file).unwrap())
    });
    let mut cartridge = cartridge();
    let packing = add(&mut cartridge, given.collect());
    assert_eq!(packing.listing, ["Tea in the Orchard: rounds=3 riddles=1 sets=1 parcels=1 vats=1"]);

    let findings = &mut Findings::default();
    let mut rom = Rom::read_from(&plain_rom()[..], Path::new("rom"), &mut Vec::new()).unwrap();
    rom.add(&[PackFolder::read(&folder, findings).unwrap()], findings);
    assert!(cartridge.rom() == rom.to_bytes());
}

#[test]
fn each_folder_is_a_pack_the_loose_files_are_one_and_hidden_folders_are_passed_over() {
    let mut cartridge = cartridge();
    add(&mut cartridge, files([("Old/a.round", ROUND), ("a.round", ROUND)]));
    let other = ROUND.replace("sag: 6", "sag: 5");
    let packing = add(
        &mut cartridge,
        files([
            ("a.round", ROUND),
            ("b.round", &other),
            ("New/deep/a.round", ROUND),
            ("New/.git/b.round", "rubbish"),
            ("New/._a.round", "rubbish"),
        ]),
    );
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
    let packing = add(
        &mut cartridge,
        files([("Good/a.round", ROUND), ("Bad/a.round", &ROUND.replace(". A", "A A A"))]),
    );
    assert_eq!(packing.refusals, ["Bad/a.round:6: this row has 9 cells, and a long row of width 8 has 8"]);
    assert!(packing.listing.is_empty() && cartridge.rom() == plain_rom());
}

#[test]
fn packs_come_back_from_storage_and_out_of_a_rom_and_can_be_removed() {
    let mut packed = cartridge();
    add(&mut packed, files([("One/a.round", ROUND), ("Two/a.round", ROUND)]));
    let (mut stored, mut given) = (cartridge(), cartridge());
    assert!(stored.set_packs(&packed.packs()).is_empty() && stored.rom() == packed.rom());
    add(&mut given, vec![GivenFile::new("friend.GBA", packed.rom())]);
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
        cartridge().pack(roms).refusals,
        ["plain.gba:1: this ROM has no packs to add", "other.gba:1: this is not a Boughfall ROM"]
    );
}

#[test]
fn a_zip_is_to_be_unzipped() {
    let refusals = cartridge().pack(files([("pack.zip", "PK")])).refusals;
    assert_eq!(refusals, ["pack.zip:1: unzip it first, and give the folder that comes out"]);
}

#[test]
fn a_level_is_displaced_unless_its_name_or_its_play_stays() {
    let mut cartridge = cartridge();
    add(&mut cartridge, files([("a.round", ROUND)]));
    let displaced = |path, text: &str| cartridge.pack(files([(path, text)])).displaced;
    let (changed, renamed) = (ROUND.replace("sag: 6", "sag: 5"), ROUND.replace("Low", "High"));
    let another = changed.replace("Low", "High");
    assert_eq!(displaced("b.round", &another), ["Low Branch"]);
    for (path, text) in [("b.round", changed), ("b.round", renamed), ("Other/b.round", another)] {
        assert!(displaced(path, &text).is_empty(), "{text}");
    }
}
