//! Cartload's rules, each as a little scene that plays over and over.

mod modes;
mod scene;

use alloc::vec::Vec;

use gba::draw::vec2;
use logic::Fruit::{Apple, Blueberry, Lemon, Orange, Pear};
use logic::cartload::{Crate, Goal};

use super::crates::{Crates, show_crate};
use crate::ui::lesson::Page;
use modes::{CUSTOMER, DIGGING, PARCEL, RUN, SEVERAL_ROWS, TUCK};
use scene::{COLUMNS, Landing, PITCH, cart_off, corner, put, show_rails};

pub static BASICS: &[&Page] = &[&ROWS, &BUTTONS];
pub static PARCELS: &[&Page] = &[&PARCEL, &TUCK];
pub static SIDE_BY_SIDE: &[&Page] = &[&RUBBLE, &ROWS, &BUTTONS];

pub fn particular_to(goal: Goal) -> &'static [&'static Page] {
    static MARKET_DAY: [&Page; 3] = [&SEVERAL_ROWS, &RUN, &CUSTOMER];
    static DIG_OUT: [&Page; 1] = [&DIGGING];
    match goal {
        Goal::Plain(_) => &[],
        Goal::MarketDay => &MARKET_DAY,
        Goal::DigOut(_) => &DIG_OUT,
    }
}

pub fn how_to_play(goal: Goal) -> Vec<&'static Page> {
    [particular_to(goal), BASICS].concat()
}

const ELBOW: [(i32, i32); 3] = [(0, 0), (0, 1), (1, 1)];

static ROWS: Page = Page {
    number: 12,
    title: "Fill the rows",
    text: "A full row is carted off, and scores.\nDo not let the crates reach the top!",
    picture: |sprites, middle, age| {
        Landing { rows: &["A..oo.B", "AALoPPB"], points: 0 }.show(sprites, middle, age)
    },
};

static BUTTONS: Page = Page {
    number: 13,
    title: "Steering",
    text: "↔ Move   ⒶⒷ Turn   ↓ Lower   ↑ Drop\nⓁ or Ⓡ sets one figure aside for later.",
    picture: |sprites, middle, age| {
        let beat = (age / 32 % 8) as usize;
        let (column, quarters) = [(3, 0), (2, 0), (1, 0), (1, 1), (2, 1), (3, 1), (4, 2), (4, 3)][beat];
        let blocks = ELBOW.map(|(x, y)| (0..quarters).fold((x, y), |(x, y), _| (y, 1 - x)));
        for (x, y) in blocks {
            put(sprites, middle, Crate::Of(Orange), (column + x, 3 + y));
            show_crate(sprites, Crates::at_pitch(PITCH).shadow(), corner(middle, column + x, y));
        }
        show_rails(sprites, middle, COLUMNS);
    },
};

pub static RUBBLE: Page = Page {
    number: 14,
    title: "Side by side",
    text: "Cart off two rows or more to send rubble.\nYour own rows cancel what is waiting.",
    picture: |sprites, middle, age| {
        let time = (age % 160) as i32;
        let (ours, theirs) = (middle - vec2(18, 0), middle + vec2(54, 0));
        let fallen = (time / 16).min(3);
        for row in 0..2 {
            for (kind, column) in [Apple, Lemon, Pear, Orange].into_iter().zip(0..) {
                match time {
                    ..64 if column == 3 => put(sprites, ours, Crate::Of(kind), (column, row + 3 - fallen)),
                    _ => cart_off(sprites, ours, Crate::Of(kind), (column, row), time - 68),
                }
            }
        }
        let lift = vec2(0, (time - 88).clamp(0, PITCH));
        for (column, row) in ELBOW {
            put(sprites, theirs - lift, Crate::Of(Blueberry), (1 - column, 1 - row));
        }
        for column in [0, 1, 3].into_iter().filter(|_| lift.y == PITCH) {
            put(sprites, theirs, Crate::Rubble, (column, 0));
        }
        show_rails(sprites, ours, 4);
        show_rails(sprites, theirs, 4);
    },
};
