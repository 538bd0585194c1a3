//! Share codes. Every run tries the same cases. The shipped rounds are tried in the tool's `workshop` tests.

use boughfall_logic::bough::{Board, MAX_NAME, MAX_SHOTS, Piece, ROWS_ABOVE_GRASS, Round, Rule};
use boughfall_logic::save::{Draft, Made};
use boughfall_logic::share::{ALPHABET, CodeError, MAX_CODE, decode, encode};
use boughfall_logic::{Fruit, Rng};
use crc::{CRC_15_CAN, Crc};

/// One in four is as large and as noisy as a round can be.
fn random_round(seed: u32) -> Round {
    let mut rng = Rng::new(seed);
    let is_largest = seed.is_multiple_of(4);
    let mut up_to =
        |least: usize, most: usize| if is_largest { most } else { least + rng.below(most - least + 1) };
    let (width, depth, kinds) = (up_to(8, 12), up_to(1, ROWS_ABOVE_GRASS), up_to(1, 21));
    let (letters, shots, par) = (up_to(0, MAX_NAME), up_to(1, MAX_SHOTS), up_to(0, 255));
    let mut board = Board::new(width).unwrap();
    for cell in (0..depth).flat_map(|row| board.row(row)).collect::<Vec<_>>() {
        board.set(cell, Piece::from_code(rng.below(kinds + 1) as u8));
    }
    board.set(board.row(0).nth(rng.below(width)).unwrap(), Some(Piece::Fruit(Fruit::Fig)));
    board.hanging_from_nothing().iter().for_each(|cell| board.set(cell, None));
    let rule = match seed % 3 {
        0 => Rule::Sag(shots as u8),
        _ => Rule::Shots((0..shots).map(|_| Fruit::ALL[rng.below(9)]).collect()),
    };
    let name = (0..letters).map(|_| char::from(b' ' + rng.below(95) as u8)).collect();
    Round { name, board, rule, par: (par > 0).then_some(par as u8) }
}

/// These digits and their checksum, as `docs/share-codes.md` gives it.
fn sealed(digits: &[u8]) -> String {
    let checksum = Crc::<u16>::new(&CRC_15_CAN).checksum(digits);
    let check = [10, 5, 0].map(|shift| (checksum >> shift & 31) as u8);
    digits.iter().chain(&check).map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

#[test]
fn rounds_come_back_from_codes_and_from_packing() {
    for round in (0..20_000).map(random_round) {
        assert_eq!(decode(&encode(&round)).as_ref(), Ok(&round));
        assert_eq!(Made::new(&round, true).round(), round);
    }
}

#[test]
fn a_draft_keeps_a_board_that_cannot_be_played() {
    let mut round = Round { board: Board::new(12).unwrap(), rule: Rule::Shots([].into()), ..random_round(1) };
    round.board.set(round.board.cells().last().unwrap(), Some(Piece::Conker));
    assert_eq!(Draft::new(&round, 3).round(), round);
}

#[test]
fn every_slip_and_every_swap_of_neighbours_is_caught() {
    for round in (0..60).map(random_round) {
        let code = encode(&round).as_bytes().to_vec();
        let assert_caught = |typed: Vec<u8>| {
            assert!(typed == code || decode(str::from_utf8(&typed).unwrap()) == Err(CodeError::Slip));
        };
        for place in 0..code.len() {
            for &wrong in ALPHABET {
                assert_caught([&code[..place], &[wrong], &code[place + 1..]].concat());
            }
            let mut swapped = code.clone();
            swapped.swap(place.saturating_sub(1), place);
            assert_caught(swapped);
            let dropped = [&code[..place], &code[place + 1..]].concat();
            assert!(decode(str::from_utf8(&dropped).unwrap()).is_err());
        }
    }
}

#[test]
fn case_separators_and_look_alikes_do_not_matter() {
    for round in (0..50).map(random_round) {
        let shown = encode(&round).to_string();
        assert!(shown.split('-').rev().skip(1).all(|group| group.len() == 5));
        let look_alikes = shown.replace('0', "O").replace('1', "l");
        for typed in [shown.to_lowercase(), shown.replace('-', " \r\n"), shown.replace('-', "–"), look_alikes]
        {
            assert_eq!(decode(&typed).as_ref(), Ok(&round));
        }
    }
}

#[test]
fn each_refusal_has_its_cause() {
    assert_eq!(decode(" - "), Err(CodeError::TooShort));
    assert_eq!(decode(&"A".repeat(MAX_CODE + 1)), Err(CodeError::TooLong));
    assert_eq!(decode("1ABCé"), Err(CodeError::Character('é')));
    assert_eq!(decode(&sealed(&[2, 7, 7])), Err(CodeError::Newer));
    let no_fruit = Round { board: Board::new(8).unwrap(), ..random_round(1) };
    assert_eq!(decode(&encode(&no_fruit)), Err(CodeError::Impossible));
}

#[test]
fn random_bytes_are_refused() {
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let bytes: Vec<_> = (0..rng.below(200)).map(|_| rng.next_u32() as u8).collect();
        assert!(decode(&String::from_utf8_lossy(&bytes)).is_err());
    }
}

#[test]
fn a_good_checksum_never_loads_an_impossible_round() {
    let (mut rng, mut loaded) = (Rng::new(2), 0);
    for _ in 0..3000 {
        // Only one length suits the digits that a code starts with, so all are tried.
        let mut digits = vec![1];
        while digits.len() < MAX_CODE - 3 {
            digits.push(rng.below(32) as u8);
            if let Ok(round) = decode(&sealed(&digits)) {
                assert_eq!(round.check(), Ok(()));
                assert_eq!(decode(&encode(&round)), Ok(round));
                loaded += 1;
            }
        }
    }
    assert!(loaded > 100, "{loaded}");
}
