use boughfall_playtest::games::sharing::longest_shared_round;
use boughfall_playtest::games::{profiles, saves, stores};
use boughfall_playtest::{Cartridge, Emulator, Keys, Player, Rig, project_path};
use logic::profile::Profile;
use logic::save::WORKSHOP_SLOTS;

#[test]
fn the_header_is_one_that_the_bios_accepts() {
    let cartridge = Cartridge::built();
    let header = &cartridge.bytes()[..0xC0];
    assert_eq!(header[4..8], [0x24, 0xFF, 0xAE, 0x51], "the start of the logo");
    assert_eq!(&header[0xA0..0xB0], b"BOUGHFALL\0\0\x002BGH");
    assert_eq!(header[0xB2], 0x96);
    assert_eq!(header[0xA0..=0xBD].iter().fold(0x19u8, |sum, byte| sum.wrapping_add(*byte)), 0);
}

#[test]
fn the_wait_states_are_the_documented_ones() {
    let wait_states = Player::new().emulator.read_u16(0x0400_0204);
    assert_eq!(wait_states, 0x4317);
    let page = std::fs::read_to_string(project_path("docs/cartridge.md")).unwrap();
    assert!(page.contains(&format!("{wait_states:#06X}")) && page.contains("SuperCard"));
}

/// Panic messages name their source files. With a builder's folders among them, two builds would differ.
#[test]
fn the_rom_holds_no_path_of_the_machine_that_built_it() {
    let cartridge = Cartridge::built();
    let texts = cartridge.bytes().split(|byte| !(b' '..=b'~').contains(byte)).map(String::from_utf8_lossy);
    let paths: Vec<_> = texts.filter(|text| text.contains(".rs") && text.contains("src/")).collect();
    assert!(paths.iter().any(|path| path.contains("agb-")), "the libraries' paths were not found");
    let project = project_path("").canonicalize().unwrap();
    for path in paths {
        // Rust's own sources go by a made-up path, which is the same everywhere.
        assert!(!path.starts_with('/') || path.starts_with("/rustc/"), "{path}");
        let folders = ["/registry/src/", "/rustlib/", project.to_str().unwrap()];
        assert!(!folders.iter().any(|folder| path.contains(folder)), "{path}");
    }
}

#[test]
fn the_rom_is_small_and_the_title_is_there_within_half_a_second() {
    assert!(Cartridge::built().bytes().len() <= 8_000_000);
    assert!(Player::new().frames_to_title <= 30);
}

/// A loader that finds two markers may provide either chip.
#[test]
fn the_only_marker_of_a_save_chip_is_that_of_sram() {
    let cartridge = Cartridge::built();
    let (rom, markers) = (cartridge.bytes(), ["SRAM_", "FLASH_", "FLASH512_", "FLASH1M_", "EEPROM_"]);
    let is_marker = |&at: &usize| markers.iter().any(|marker| rom[at..].starts_with(marker.as_bytes()));
    let found: Vec<_> = (0..rom.len()).filter(is_marker).map(|at| (at % 4, &rom[at..at + 10])).collect();
    assert_eq!(found, [(0, &b"SRAM_V113\0"[..])]);
}

#[test]
fn a_full_save_keeps_the_title_within_half_a_second() {
    let full = stores::crowded(&profiles::edited(saves::RELEASE_1, |_| {}), 0);
    let level = longest_shared_round().level;
    let stock =
        |save: &mut Profile| (0..WORKSHOP_SLOTS).for_each(|slot| save.keep_won_round(slot, &level, 9));
    let with_twists = stores::crowded(&profiles::edited(saves::RELEASE_1, stock), 0);
    for rig in Rig::EACH_CHIP {
        let frames = rig.run(|| {
            [&saves::BLANK, saves::RELEASE_1, &full, &with_twists]
                .map(|it| Player::with_save(it).frames_to_title)
        });
        println!("{:?}: {frames:?}", rig.chip);
        assert!(frames.iter().all(|&frames| frames <= 30), "{frames:?}");
    }
}

#[test]
fn the_example_of_the_hardware_crate_steers_a_lantern_along_a_shelf() {
    let mut emulator = Emulator::new(&Cartridge::example());
    let lit_columns = |emulator: &Emulator| -> Vec<_> {
        let picture = emulator.picture();
        assert_eq!(picture.pixel(10, 88), [132, 66, 0], "the shelf");
        (0..240).filter(|&x| picture.pixel(x, 80) == [255, 255, 0]).collect()
    };
    emulator.hold(Keys::empty(), 30);
    assert_eq!(lit_columns(&emulator), Vec::from_iter(116..124));
    emulator.hold(Keys::RIGHT, 10);
    assert_eq!(lit_columns(&emulator), Vec::from_iter(126..134));
}
