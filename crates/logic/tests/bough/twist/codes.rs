//! The second version of the share code, and the Workshop's slots, which hold the same rounds.

use boughfall_logic::bough::twist::Wheel;
use boughfall_logic::bough::{Board, Cell, MAX_NAME, Piece, Prop, ROWS_ABOVE_GRASS, Rule, Tile};
use boughfall_logic::editor::blank_round;
use boughfall_logic::profile::{WorkshopDraft, WorkshopRound};
use boughfall_logic::save::Initials;
use boughfall_logic::share::{
    ALPHABET, CodeError, LONGEST_CODE, MAX_CODE, Maker, SharedRound, decode, decode_shared, encode,
    encode_shared,
};
use boughfall_logic::{Fruit, Rng};
use crc::{CRC_15_CAN, Crc};

use super::fit::play_at_random;
use super::rounds::{levels_that_fit, one_of};

/// So many of each mix that fits one screen, some of them made plain or into riddles.
fn shared_rounds(count: usize) -> Vec<SharedRound> {
    let rng = &mut Rng::new(5);
    let levels = levels_that_fit(count, rng).into_iter().filter(|level| level.twists.fit_one_screen());
    let mut rounds = Vec::new();
    for mut level in levels {
        level.has_basket = rng.below(4) > 0;
        if level.twists.to_string() == "wind" && rng.below(2) == 0 {
            level = level.round.into();
            level.round.rule = [Rule::Sag(3), Rule::Shots([Fruit::Fig; 2].into())][rng.below(2)].clone();
        }
        let initials =
            (rng.below(5) > 0).then(|| Initials([(); 3].map(|()| one_of(Initials::ALPHABET, rng))));
        let most = one_of(&[40, 200, u16::MAX.into()], rng);
        let shots = (rng.below(5) > 0).then(|| 1 + rng.below(most) as u16);
        rounds.push(SharedRound { level, maker: Maker { initials, shots } });
    }
    rounds
}

/// Every setting at once, each with its dearest value, and noise in every cell and letter.
fn largest_round(rng: &mut Rng) -> SharedRound {
    let mut shared = SharedRound::from(blank_round(&String::from_iter(
        [(); MAX_NAME].map(|()| one_of(&['Q', '~', '7', '{'], rng)),
    )));
    shared.maker = Maker { initials: Some(Initials(*b"9 8")), shots: Some(u16::MAX) };
    let (level, mut board) = (&mut shared.level, Board::new(12).unwrap());
    for cell in Vec::from_iter((0..ROWS_ABOVE_GRASS).flat_map(|row| board.row(row))) {
        board.set_tile(cell, Tile::from_code(1 + rng.below(Piece::COUNT + 1) as u8));
    }
    let (hub, kinds) = (Cell::new(5, 5), [Fruit::Fig, Fruit::Strawberry, Fruit::Orange]);
    board.set_tile(hub, Some(Prop::Hub.into()));
    board.row(0).zip(kinds).for_each(|(cell, kind)| board.set(cell, Some(Piece::Fruit(kind))));
    (level.round.board, level.round.par, level.has_basket) = (board, Some(255), false);
    level.twists.order = kinds.map(|kind| (kind, 1)).into();
    level.twists.winds = [3; 12].into();
    (level.twists.limit, level.twists.wheel) = (Some(99), Some(Wheel { hub, radius: 5 }));
    level.twists.follow(&level.round.board);
    shared
}

/// These digits and their checksum, as `docs/share-codes.md` gives it.
fn sealed(digits: &[u8]) -> String {
    let checksum = Crc::<u16>::new(&CRC_15_CAN).checksum(digits);
    let check = [10, 5, 0].map(|shift| (checksum >> shift & 31) as u8);
    digits.iter().chain(&check).map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

#[test]
fn rounds_come_back_from_codes_and_from_packing() {
    for shared in shared_rounds(200) {
        assert_eq!(decode_shared(&encode_shared(&shared).to_string()).as_ref(), Ok(&shared));
        assert_eq!(WorkshopRound::new(&shared.level, true).level(), shared.level);
        assert_eq!(WorkshopDraft::new(&shared.level, 3).level(), shared.level);
    }
}

#[test]
fn the_largest_rounds_fit() {
    let (rng, mut longest) = (&mut Rng::new(6), 0);
    for shared in (0..5000).map(|_| largest_round(rng)) {
        let code = encode_shared(&shared);
        assert_eq!(decode_shared(&code), Ok(shared));
        longest = longest.max(code.len());
    }
    assert!(longest > MAX_CODE, "{longest}");
}

#[test]
fn the_first_version_still_reads_and_its_reader_refuses_the_second() {
    let plain = Vec::from_iter(shared_rounds(20).into_iter().filter(|shared| shared.level.twists.is_plain()));
    assert!(!plain.is_empty());
    for shared in plain {
        assert_eq!(decode(&encode_shared(&shared)), Err(CodeError::Newer));
        assert_eq!(decode_shared(&encode(&shared.level.round)), Ok(shared.level.round.into()));
    }
    assert_eq!(decode_shared(&sealed(&[3, 7, 7])), Err(CodeError::Newer));
    assert_eq!(decode_shared(&"A".repeat(LONGEST_CODE + 1)), Err(CodeError::TooLong));
}

#[test]
fn every_slip_and_every_swap_of_neighbours_is_caught() {
    for shared in shared_rounds(1).into_iter().chain([largest_round(&mut Rng::new(7))]) {
        let code = encode_shared(&shared).as_bytes().to_vec();
        let assert_caught = |typed: Vec<u8>| {
            assert!(typed == code || decode_shared(str::from_utf8(&typed).unwrap()) == Err(CodeError::Slip));
        };
        for place in 0..code.len() {
            ALPHABET
                .iter()
                .for_each(|&wrong| assert_caught([&code[..place], &[wrong], &code[place + 1..]].concat()));
            let mut swapped = code.clone();
            swapped.swap(place.saturating_sub(1), place);
            assert_caught(swapped);
        }
    }
}

#[test]
fn a_good_checksum_never_loads_an_impossible_round() {
    let (rng, mut twisted) = (&mut Rng::new(8), 0);
    // Noise alone would seldom have twists that fit, so it follows the start of a real code.
    for shared in shared_rounds(120) {
        let code = encode_shared(&shared);
        let digit = |letter| ALPHABET.iter().position(|&it| it == letter).unwrap() as u8;
        let mut digits = Vec::from_iter(code.bytes().take(1 + rng.below(code.len())).map(digit));
        while digits.len() < LONGEST_CODE - 3 {
            digits.push(rng.below(32) as u8);
            if let Ok(loaded) = decode_shared(&sealed(&digits)) {
                play_at_random(&loaded.level, rng);
                twisted += u32::from(!loaded.level.twists.is_plain());
                assert_eq!(WorkshopRound::new(&loaded.level, false).level(), loaded.level);
                assert_eq!(decode_shared(&encode_shared(&loaded)), Ok(loaded));
            }
        }
    }
    assert!(twisted > 100, "{twisted}");
}
