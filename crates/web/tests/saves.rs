use std::path::Path;

use boughfall_web::{RoundCard, SaveCard, read_code, read_save, receive_round};
use formats::round;
use logic::profile::{Profile, round_from_code};
use logic::share::{self, SharedRound};
use save::{ChipKind, Model, Step, Store};
use save_file::shipped::SHIPPED;
use save_file::{Format, SaveFile};

const RELEASED: &[u8] = include_bytes!("../../playtest/tests/fixtures/release-1.sav");

/// With a twist, which format 1 cannot hold. Each sag and width gives another round.
fn code(name: &str, sag: usize, width: usize) -> String {
    let row = "A ".repeat(width);
    let text = format!("name: {name}\nauthor: Jo Ash\nwidth: {width}\nsag: {sag}\nwind: 1\n\n{row}");
    let file = round::parse_level(&text, "a.round").unwrap();
    let maker = share::Maker { shots: Some(7), ..file.maker() };
    share::encode_shared(&SharedRound { level: file.level(), maker }).to_string()
}

fn open(sram: &[u8]) -> SaveFile<'static> {
    SaveFile::read_from(sram, Path::new("a.sav")).unwrap()
}

fn counts(card: &SaveCard) -> [usize; 3] {
    [card.levels_won, card.workshop_rounds, card.waiting_games]
}

#[test]
fn a_save_in_sram_goes_in_unchanged_however_it_is_padded() {
    let card = read_save("a.sav", RELEASED).unwrap();
    assert!(card.sram == RELEASED && !card.is_blank && !card.is_damaged);
    assert_eq!(counts(&card), [21, 3, 5]);
    for padding in [&[0xFF; 32 << 10][..], &[0; 96 << 10], b"the time of day."] {
        assert!(read_save("a.sav", &[RELEASED, padding].concat()).unwrap() == card);
    }
}

#[test]
fn a_save_that_has_gone_round_on_flash_loses_nothing() {
    for kind in [ChipKind::Flash64, ChipKind::Flash128] {
        let (mut profile, mut chip) = (Profile::default(), Model::with_image(kind, RELEASED));
        profile.load(&mut chip, SHIPPED.stored_sets);
        for music in (0..3).cycle().take(1500) {
            profile.options.edit().music = music;
            while profile.step(&mut chip) != Step::Idle {}
        }
        let records = |chip: &mut Model| {
            let store = Store::open(chip);
            store.keys().map(|key| (key, store.read(chip, key).unwrap())).collect::<Vec<_>>()
        };
        assert!(!Store::open(&mut chip).fits_sram());
        let sram = read_save("a.sav", chip.image()).unwrap().sram;
        assert_eq!(sram.len(), 32 << 10);
        assert!(records(&mut Model::with_image(ChipKind::Sram, &sram)) == records(&mut chip));
    }
}

#[test]
fn another_games_save_is_refused_and_a_blank_one_is_told_apart() {
    assert_eq!(
        read_save("other.sav", &b"another game".repeat(3000)).unwrap_err(),
        "other.sav: it is not a Boughfall save: it holds none of the game's records"
    );
    for blank in [&[][..], &[0xFF; 32 << 10], &[0; 64 << 10]] {
        assert!(read_save("a.sav", blank).unwrap().is_blank);
    }
}

#[test]
fn a_save_that_is_cut_short_or_ruined_is_told_apart() {
    assert!(read_save("a.sav", &RELEASED[..9000]).unwrap().is_damaged);
    let mut sram = receive_round(&[], &code("Low Branch", 6, 8)).unwrap().sram.unwrap();
    // A page's ninth byte is its key, and 16 is the first slot's.
    sram.chunks_mut(64).filter(|page| page[8] == 16).for_each(|page| page[20] ^= 1);
    assert!(read_save("a.sav", &sram).unwrap().is_damaged);
}

#[test]
fn a_code_names_its_round_or_its_fault() {
    let code = code("Low Branch", 6, 8);
    let card = RoundCard { name: "Low Branch".into(), maker: Some("JA".into()), shots: Some(7) };
    assert_eq!(read_code(&code.to_lowercase().replace('-', " ")), Ok(card));
    assert_eq!(read_code(&code[..code.len() - 3]).unwrap_err(), "A letter is wrong or missing");
}

#[test]
fn a_round_joins_a_blank_save_and_one_of_format_1_once() {
    let first = code("Low Branch", 6, 8);
    for (before, slot) in [(&[][..], 1), (RELEASED, 4)] {
        let received = receive_round(before, &first).unwrap();
        let after = received.sram.unwrap();
        let save = open(&after);
        assert_eq!((received.slot, save.format()), (slot, Format::Two));
        assert!(*save.profile().workshop[slot - 1] == Some(round_from_code(&first).unwrap()));
        let [won, rounds, waiting] = counts(&read_save("", before).unwrap());
        assert_eq!(counts(&read_save("", &after).unwrap()), [won, rounds + 1, waiting]);

        let again = receive_round(&after, &code("Renamed", 6, 8)).unwrap();
        assert_eq!((again.slot, &*again.name, again.sram), (slot, "Low Branch", None));
    }
}

#[test]
fn a_full_workshop_takes_no_round() {
    let sram = (0..16).fold(Vec::new(), |sram, number| {
        receive_round(&sram, &code("Filler", 1 + number % 8, 8 + number / 8)).unwrap().sram.unwrap()
    });
    assert_eq!(
        receive_round(&sram, &code("One More", 9, 12)).unwrap_err(),
        "the Workshop's 16 slots are full: empty one in the game"
    );
}
