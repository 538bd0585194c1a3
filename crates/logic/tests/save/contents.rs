//! What a copy with a good checksum may hold, and how much.

use boughfall_logic::bough::{self, Rule};
use boughfall_logic::cartload::{MAX_COLUMNS, MAX_FIGURES, MAX_ROWS, Mode};
use boughfall_logic::press::{Deal, MAX_MOVES, Restorer, Size};
use boughfall_logic::replay::FIRST_BYTE;
use boughfall_logic::save::{Best, Choices, Contest, Initials, Journey, Options, Records, Tallies};
use boughfall_logic::save::{Draft, Made, RiddleInHand, SaveData, Slot, SlotSet, Suspended};
use boughfall_logic::{Fruit, Rng, TOP_SCORE, cartload, press};
use serde::{Serialize, de::DeserializeOwned};

use crate::cartridge::{Cartridge, HEADER, RIDDLES, ROUNDS, encoded};
use crate::games::{bough_after, cartload_after, overgrowth_after, riddle_after, round};
use crate::rows::{ROWS, everything, lost, made_round};

fn changed<T: Default + Serialize>(change: fn(&mut T)) -> Vec<u8> {
    let mut value = T::default();
    change(&mut value);
    encoded(&value)
}

fn with_byte(mut bytes: Vec<u8>, index: usize, byte: u8) -> Vec<u8> {
    bytes[index] = byte;
    bytes
}

fn waiting(game: impl Serialize) -> Vec<u8> {
    encoded(&Some((0_u32, game)))
}

fn best(score: u32) -> Best {
    Best { score, initials: Initials::default(), gentle: false }
}

fn tables(tables: &[&[Best]]) -> Vec<u8> {
    encoded(&tables.iter().map(|table| (Contest::Seasons, *table)).collect::<Vec<_>>()[..])
}

fn impossible() -> Vec<(Slot, &'static str, Vec<u8>)> {
    // Some, the stamp, the round, the width and the top row come before the 132 cells.
    const CELLS: usize = 5;
    const RULE: usize = CELLS + 132;
    let sag = || waiting((0_u8, bough_after(0)));
    let riddle = bough::Game::new(&round(1, Rule::Shots([Fruit::ALL[0]; 2].into_iter().collect())));
    let mut cart_of_another_set = cartload_after(1);
    cart_of_another_set.set ^= 1;
    let mut cart_over_the_top = cartload_after(1);
    cart_over_the_top.score = TOP_SCORE + 1;
    // It ends in the wait, the frames to the next row and the frames played, of two, two and one bytes.
    let overgrowth = waiting(overgrowth_after(0));
    let late_row = with_byte(overgrowth.clone(), overgrowth.len() - 2, 127);
    let made = |round: &bough::Round| encoded(&Some(Made::new(round, true)));
    let draft = |slot| encoded(&Some(Draft::new(&made_round(1), slot)));
    vec![
        (Slot::Draft, "a seventeenth slot", draft(16)),
        (Slot::Draft, "too wide", with_byte(draft(0), 2, 13)),
        (Slot::Draft, "a name that cannot be shown", with_byte(draft(0), draft(0).len() - 1, b'\n')),
        (Slot::Workshop(0), "no sag", made(&round(1, Rule::Sag(0)))),
        (Slot::Workshop(15), "hangs from nothing", with_byte(made(&made_round(1)), 2 + 8 * 8, 1)),
        (Slot::Options, "too loud", changed::<Options>(|it| it.effects = 5)),
        (Slot::Options, "no repeat interval", changed::<Options>(|it| it.repeat.interval = 0)),
        (Slot::Options, "a button with two jobs", with_byte(encoded(&Options::default()), 6, 1)),
        (Slot::Choices, "deal 0", changed::<Choices>(|it| it.deal.number = 0)),
        (Slot::Choices, "no such letter", changed::<Choices>(|it| it.initials.0[1] = 0xC3)),
        (Slot::Journey, "four acorns", changed::<Journey>(|it| it.riddles.record(3, 4))),
        (Slot::Journey, "a sixth rival", changed::<Journey>(|it| it.rivals_beaten[1] = 6)),
        (Slot::Tallies, "cut short", vec![0; 19]),
        (Slot::Records, "out of order", tables(&[&[best(1), best(2)]])),
        (Slot::Records, "one contest twice", tables(&[&[best(1)], &[best(1)]])),
        (Slot::Records, "four places", tables(&[&[best(1); 4]])),
        (Slot::PressRecords, "an empty table", tables(&[&[]])),
        (Slot::PressRecords, "over the top", tables(&[&[best(TOP_SCORE + 1)]])),
        (Slot::SeasonsGame, "no such round", waiting((ROUNDS, bough_after(0)))),
        (Slot::SeasonsGame, "too wide", with_byte(sag(), 3, 13)),
        (Slot::SeasonsGame, "no such piece", with_byte(sag(), CELLS, 99)),
        (Slot::SeasonsGame, "hangs from nothing", with_byte(sag(), CELLS + 8 * 12, 1)),
        (Slot::SeasonsGame, "no sag", with_byte(sag(), RULE + 1, 0)),
        (
            Slot::SeasonsGame,
            "a hand that is not the riddle's",
            with_byte(waiting((0_u8, riddle)), RULE + 2, 1),
        ),
        (Slot::OvergrowthGame, "a row due after its wait", late_row),
        (Slot::RiddleGame, "no such riddle", waiting(RiddleInHand { riddle: RIDDLES, ..riddle_after(1) })),
        (Slot::RiddleGame, "no shot left", waiting(riddle_after(6))),
        (Slot::CartloadGame, "no such set", waiting(cart_of_another_set)),
        (Slot::CartloadGame, "over the top", waiting(cart_over_the_top)),
        (Slot::PressGame, "ten kinds", waiting((Deal::new(Size::Tiny, 10, 1), 0_u8, 0_u8))),
    ]
}

#[test]
fn impossible_contents_are_refused() {
    let cases = impossible();
    for row in ROWS {
        assert!(cases.iter().any(|case| case.0 == row.slot), "{:?} has no case", row.slot);
        for (slot, name, contents) in cases.iter().filter(|case| case.0 == row.slot) {
            let mut alone = Cartridge::blank();
            alone.put(*slot, 0, row.version(), 0, contents);
            assert_eq!(lost(&alone.switch_on()), [*slot], "{name}");
            assert_eq!(everything(&alone.switch_on()), everything(&SaveData::default()), "{name}");

            let mut beside_a_good_copy = Cartridge::written(1);
            let expected = everything(&beside_a_good_copy.switch_on());
            beside_a_good_copy.put(*slot, 1, row.version(), 1, contents);
            assert_eq!(everything(&beside_a_good_copy.switch_on()), expected, "{name}");
        }
    }
}

#[test]
fn impossible_presses_are_refused_as_they_are_replayed() {
    let cases: [(&[(u8, u8)], u8); 3] = [(&[], 1), (&[(200, 200)], 0), (&[(0, 0), (0, 0)], 0)];
    for (moves, undone) in cases {
        let kept = postcard::from_bytes(&encoded(&(Deal::default(), moves, undone))).unwrap();
        assert!(Restorer::new(kept).and_then(Restorer::finish).is_err());
    }
}

#[test]
fn random_contents_are_refused_or_can_be_played() {
    let (full, mut rng) = (Cartridge::written(2), Rng::new(4));
    for row in ROWS {
        let (mut cartridge, mut played) = (Cartridge::blank(), 0);
        for case in 0..6000 {
            // Pure noise seldom gets past the first field, so most cases are a good record with a few changes.
            let mut contents = full.contents(row.slot, 1).to_vec();
            if case % 8 == 0 {
                contents =
                    (0..rng.below(row.slot.copy_size() - HEADER)).map(|_| rng.next_u32() as u8).collect();
            } else {
                for _ in 0..=rng.below(3) {
                    let from_end = rng.below([contents.len(), contents.len().min(24)][case % 2]);
                    let byte = [rng.below(4), rng.below(32), rng.below(256), 127, 255][rng.below(5)];
                    *contents.iter_mut().nth_back(from_end).unwrap() = byte as u8;
                }
                contents.extend([0; 4]);
            }
            cartridge.put(row.slot, 0, row.version(), 0, &contents);
            let data = cartridge.switch_on();
            (row.play)(&data);
            played += usize::from(lost(&data).is_empty());
        }
        assert!((100..6000).contains(&played), "{:?}: {played}", row.slot);
    }
}

/// The size of a `T` with these fields, which are given as tuples because most are private.
fn size_as<T: Serialize + DeserializeOwned>(fields: impl Serialize) -> usize {
    let bytes = encoded(&fields);
    assert_eq!(encoded(&postcard::from_bytes::<T>(&bytes).unwrap()), bytes);
    bytes.len()
}

#[test]
fn every_record_at_its_largest_fits_its_slot() {
    const MOST: u32 = u32::MAX;
    let deal = Deal::new(Size::Huge, 9, 9999);
    let contest = Contest::Cartload { mode: Mode::Rush, set: u16::MAX };
    let records = size_as::<Records>(&[(contest, &[best(TOP_SCORE); 3][..]); 36][..]);
    let (fruit, aim) = (Some(Fruit::ALL[8]), bough::Aim::new(80));
    let riddle = Rule::Shots([Fruit::ALL[8]; bough::MAX_SHOTS].into_iter().collect());
    let bough = |rule, shots: u16| {
        let board = round(4, Rule::Sag(1)).board;
        (board, rule, true, MOST, [fruit; 2], aim, fruit.zip(Some(aim)), 0_u8, 0_u8, shots, TOP_SCORE)
    };
    let cart = (
        (u16::MAX, Mode::Rush, &[1_u8; MAX_COLUMNS * MAX_ROWS / 2][..], MOST, &[0_u8; MAX_FIGURES][..]),
        (Some([0_u8; 4]), (0_u8, 0_u8, Some(0_u8), i32::MIN), 0_u8, Some(0_u8), true, [MOST; 3]),
    );
    let name = "W".repeat(bough::MAX_NAME).parse().unwrap();
    let longest = bough::Round { name, par: Some(u8::MAX), ..round(4, riddle.clone()) };
    let made = size_as::<Option<Made>>(Some(Made::new(&longest, true)));
    let sizes = [
        (Slot::Draft, size_as::<Option<Draft>>(Some(Draft::new(&longest, 15)))),
        (Slot::Workshop(0), made),
        (Slot::Workshop(15), made),
        (Slot::Ledger, size_as::<SlotSet>(u64::MAX)),
        (Slot::Options, size_as::<Options>(Options::default())),
        (Slot::Choices, size_as::<Choices>(Choices { deal, ..Choices::default() })),
        (Slot::Journey, size_as::<Journey>(([&[3_u8; 128][..]; 2], u64::MAX, [5_u8; 2]))),
        (Slot::Tallies, size_as::<Tallies>([MOST; 20])),
        (Slot::Records, records),
        (Slot::PressRecords, records),
        // A long riddle, with two bytes more for the shots of a long round.
        (
            Slot::SeasonsGame,
            2 + size_as::<Option<Suspended<(u8, bough::Game)>>>(Some((MOST, 0_u8, bough(riddle.clone(), 1)))),
        ),
        (
            Slot::OvergrowthGame,
            2 + size_as::<Option<Suspended<bough::Overgrowth>>>(Some((
                MOST,
                (bough(riddle, 1), bough::Pace::Rampant, u16::MAX, MOST, [u16::MAX; 3], MOST),
            ))),
        ),
        (
            Slot::RiddleGame,
            size_as::<Option<Suspended<RiddleInHand>>>(Some((
                MOST,
                u8::MAX,
                &[aim; bough::MAX_SHOTS][..],
                u8::MAX,
            ))),
        ),
        (Slot::CartloadGame, size_as::<Option<Suspended<cartload::Suspended>>>(Some((MOST, cart)))),
        (
            Slot::PressGame,
            size_as::<Option<Suspended<press::Suspended>>>(Some((
                MOST,
                deal,
                &[[0_u8; 2]; MAX_MOVES][..],
                0_u8,
            ))),
        ),
    ];
    assert!(ROWS.iter().all(|row| sizes.iter().any(|(slot, _)| *slot == row.slot)));
    for (slot, size) in sizes {
        assert!(HEADER + size <= slot.copy_size(), "{slot:?} takes {size}");
    }
}

#[test]
fn the_map_has_no_overlap_and_ends_before_the_replays() {
    let mut end = 0;
    for (index, slot) in Slot::all().enumerate() {
        assert_eq!((slot.index(), slot.address(0), slot.address(1)), (index, end, end + slot.copy_size()));
        end += 2 * slot.copy_size();
    }
    assert!(end <= FIRST_BYTE);
    assert_eq!(FIRST_BYTE, 16_128, "the saves that players have keep their replays there");
}
