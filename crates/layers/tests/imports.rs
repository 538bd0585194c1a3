//! The rules for our imports, and each of them shown failing.

use std::path::Path;

use boughfall_layers::Source;

/// The top-level modules of `src/`, from the highest.
const LAYERS: &[&str] = &["modes", "games", "screens", "ui", "scenery", "levels", "sounds", "art"];
/// A button is pressed too, so Cider Press is also caught by the path of its rules.
const GAME_WORDS: &[&str] =
    &["bough", "seasons", "overgrowth", "riddle", "riddles", "duel", "workshop", "cartload", "cider", "vat"];

fn rom_complaints(rom: &Source) -> Vec<String> {
    let is_a_game = |path: &[&str]| matches!(path, ["logic", "press" | "modes", ..]);
    [
        rom.upward_imports(LAYERS),
        rom.circles(),
        rom.banned_words("ui", GAME_WORDS),
        rom.banned_imports("ui", is_a_game),
    ]
    .concat()
}

fn gba_complaints(gba: &Source) -> Vec<String> {
    let is_too_high = |path: &[&str]| path[0] == "logic" && !matches!(path, [_, "keys" | "link", ..]);
    [gba.circles(), gba.banned_words("", GAME_WORDS), gba.banned_imports("", is_too_high)].concat()
}

fn save_complaints(save: &Source) -> Vec<String> {
    let is_ours = |path: &[&str]| {
        ["logic", "gba", "mixer", "formats"].contains(&path[0]) || path[0].starts_with("boughfall")
    };
    save.banned_imports("", is_ours)
}

fn read(src: &str) -> Source {
    Source::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(src)).unwrap()
}

fn source(files: &[(&str, &str)]) -> Source {
    let mut source = Source::default();
    files.iter().for_each(|(file, text)| source.add(Path::new(file), text).unwrap());
    source
}

#[track_caller]
fn assert_complaints(mut complaints: Vec<String>, expected: &[&str]) {
    complaints.sort();
    complaints.dedup();
    assert_eq!(complaints, expected);
}

#[test]
fn the_roms_imports_run_one_way() {
    assert_complaints(rom_complaints(&read("src")), &[]);
}

#[test]
fn the_hardware_layer_knows_no_game() {
    assert_complaints(gba_complaints(&read("crates/gba/src")), &[]);
}

#[test]
fn the_store_imports_none_of_our_crates() {
    assert_complaints(save_complaints(&read("crates/save/src")), &[]);
}

#[test]
fn an_upward_import_is_caught_however_it_is_written() {
    for text in [
        "use crate::games::score;",
        "use crate::{art, games::{self as above}};",
        "use super::games::*;",
        "fn show() { format!(\"{}\", crate::games::score()); }",
    ] {
        let rom = source(&[("main.rs", ""), ("art.rs", ""), ("games/mod.rs", ""), ("screens.rs", text)]);
        assert_complaints(rom_complaints(&rom), &["screens.rs imports games/mod.rs, which is above it"]);
    }
}

#[test]
fn a_new_top_level_module_needs_a_layer() {
    assert_complaints(
        rom_complaints(&source(&[("main.rs", ""), ("util.rs", "")])),
        &["util.rs is in no layer"],
    );
}

#[test]
fn a_circle_is_caught_through_a_folder_and_a_re_export() {
    let files = |last| {
        source(&[
            ("main.rs", ""),
            ("screens/mod.rs", "pub use title::Title;"),
            ("screens/title.rs", "use super::menu::Menu;"),
            ("screens/menu/mod.rs", ""),
            ("screens/menu/rows.rs", "use crate::screens::options;"),
            ("screens/options.rs", last),
        ])
    };
    assert_complaints(rom_complaints(&files("// use super::Title;")), &[]);
    for last in ["use super::Title;", "use crate::screens; fn back(_: screens::title::Title) {}"] {
        assert_complaints(
            rom_complaints(&files(last)),
            &["these import each other: screens::menu, screens::options, screens::title"],
        );
    }
}

#[test]
fn a_game_is_caught_below_the_screens() {
    let rom = source(&[("main.rs", ""), ("ui/menu.rs", "use logic::press::Deal; struct CartloadRow;")]);
    assert_complaints(
        rom_complaints(&rom),
        &["ui/menu.rs imports logic::press::Deal", "ui/menu.rs names cartload"],
    );
    let gba = source(&[("lib.rs", "use logic::{keys::Keys, save::Options}; const BOUGH_TOP: i32 = 8;")]);
    assert_complaints(gba_complaints(&gba), &["lib.rs imports logic::save::Options", "lib.rs names bough"]);
}

#[test]
fn our_crates_are_caught_in_the_store() {
    let save = source(&[("lib.rs", "use crc::Crc; fn roll() { logic::Rng::new(0); }")]);
    assert_complaints(save_complaints(&save), &["lib.rs imports logic::Rng::new"]);
}

#[test]
fn a_file_that_is_not_rust_is_named() {
    let error = Source::default().add(Path::new("torn.rs"), "fn torn() {").unwrap_err();
    assert!(error.to_string().starts_with("torn.rs: "), "{error}");
}
