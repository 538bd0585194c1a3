//! Format 1 saves, made with the released writer.

use boughfall_logic::bough::{self, Aim, Overgrowth, Pace, Rule};
use boughfall_logic::cartload::{self, MAX_COLUMNS, MAX_FIGURES, MAX_ROWS};
use boughfall_logic::press::{Deal, MAX_MOVES, Size};
use boughfall_logic::replay::{Ending, LONGEST_TAPE, Shelf, Tape};
use boughfall_logic::save::{
    Contest, Draft, Made, RiddleInHand, RoundInHand, SAVE_BYTES, SaveData, Solo, Tally,
};
use boughfall_logic::{Fruit, TOP_SCORE};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::levels;

pub type Image = Box<[u8; SAVE_BYTES]>;

/// The release itself wrote it.
pub const RELEASED: &[u8] = include_bytes!("../../../playtest/tests/fixtures/release-1.sav");

fn cast<T: DeserializeOwned>(value: impl Serialize) -> T {
    postcard::from_bytes(&postcard::to_extend(&value, Vec::new()).unwrap()).unwrap()
}

/// Every record and replay is as long as its type and slot allow, and has an older copy beside it.
pub fn fullest() -> Image {
    let (mut image, mut data, mut shelf) =
        (Box::new([0xFF; SAVE_BYTES]), SaveData::default(), Shelf::default());
    for edition in 0..3 {
        fill_records(&mut data, edition);
        fill_games(&mut data, edition);
        while data.step(&mut *image) {}
        for solo in Solo::ALL {
            let score = TOP_SCORE - [2, 0, 1][usize::from(edition)];
            shelf.keep(
                &mut longest_tape(solo, edition),
                Ending { score, frames: u32::MAX, can_be_best: true },
            );
            while shelf.step(&mut *image) {}
        }
    }
    assert_eq!(data.troubles(), Default::default());
    image
}

fn longest_tape(solo: Solo, edition: u8) -> Tape {
    let mut tape = Tape::default();
    // A fingerprint and a mark, as Cartload's start.
    let start = |length| (7_u32, 7_u16, vec![edition; length]);
    let fits = |&length: &usize| {
        tape.begin(solo, &start(length), 0);
        tape.bytes().is_some()
    };
    (0..LONGEST_TAPE).rev().find(fits).unwrap();
    tape
}

fn fill_records(data: &mut SaveData, edition: u8) {
    data.options.edit().music = edition;
    data.choices.edit().round = edition;
    *data.tallies.edit() = cast([u32::MAX / 2; 20]);
    data.tallies.edit().add(Tally::Shots, edition.into());
    let journey = data.journey.edit();
    (0..120).for_each(|round| journey.seasons.record(round, edition + 1));
    (0..40).for_each(|riddle| journey.riddles.record(riddle, edition + 1));
    (journey.lessons_seen, journey.rivals_beaten) = (u64::MAX, [5, edition]);

    let modes = [cartload::Mode::Delivery, cartload::Mode::Endless, cartload::Mode::Rush];
    let carts = (0..31).map(|n| Contest::Cartload { mode: modes[n % 3], set: u16::MAX - n as u16 / 3 });
    let vats = Size::ALL.into_iter().flat_map(|size| {
        Deal::KINDS.map(move |kinds| Contest::Press { columns: size.columns(), rows: size.rows(), kinds })
    });
    let paces = (0..3).map(|pace| Contest::Overgrowth { pace });
    for contest in [Contest::Seasons, Contest::Riddles].into_iter().chain(paces).chain(carts).chain(vats) {
        data.enter_score(contest, TOP_SCORE - u32::from(edition), true).unwrap();
    }

    let name = "W".repeat(bough::MAX_NAME).parse().unwrap();
    let rule = Rule::Shots([Fruit::ALL[0]; bough::MAX_SHOTS].into_iter().collect());
    let round = bough::Round { name, rule, par: Some(edition + 1), ..levels::round(1) };
    data.workshop.iter_mut().for_each(|slot| *slot.edit() = Some(Made::new(&round, true)));
    *data.draft.edit() = Some(Draft::new(&round, 15));
}

fn fill_games(data: &mut SaveData, edition: u8) {
    const MOST: u32 = u32::MAX;
    let stamp = MOST - 9 + u32::from(edition);
    data.seasons_game.keep(stamp, RoundInHand { round: 119, game: bough::Game::new(&levels::round(2)) });
    data.overgrowth_game.keep(stamp, Overgrowth::new(Pace::Rampant, 9999));
    let aims = [Aim::new(80); bough::MAX_SHOTS].into_iter().collect();
    data.riddle_game.keep(stamp, RiddleInHand { riddle: 39, aims, hints: 9 });
    let cart = (
        (
            u16::MAX,
            cartload::Mode::Rush,
            &[1_u8; MAX_COLUMNS * MAX_ROWS / 2][..],
            MOST,
            &[0_u8; MAX_FIGURES][..],
        ),
        (Some([0_u8; 4]), (0_u8, 0_u8, Some(0_u8), i32::MIN), 0_u8, Some(0_u8), true, [MOST; 3]),
    );
    data.cartload_game.keep(stamp, cast(cart));
    data.press_game.keep(stamp, cast((Deal::new(Size::Huge, 9, 9999), &[[0_u8; 2]; MAX_MOVES][..], 0_u8)));
}
