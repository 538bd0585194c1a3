//! What is particular to Market Day, Dig Out and Parcels.

use gba::draw::vec2;
use logic::cartload::Crate;
use logic::{Character, Fruit};

use super::super::crates::{Crates, show_crate};
use super::scene::{COLUMNS, FRAMES, Landing, PITCH, corner, put, show_in_turn};
use crate::art::cartload as art;
use crate::ui::cast::Mood;
use crate::ui::lesson::Page;
use crate::ui::marks;

pub static SEVERAL_ROWS: Page = Page {
    number: 106,
    title: "Market Day",
    text: "Three minutes! One row pays 100, but\ntwo at once pay 600, and three 1500.",
    picture: |sprites, middle, age| {
        Landing { rows: &["BBDDOOl", "BDDDPOl", "AAWWPOl"], points: 1500 }.show(sprites, middle, age)
    },
};

pub static RUN: Page = Page {
    number: 107,
    title: "A run",
    text: "Fill a row with figure after figure: each\npays 100 more. An empty cart adds 1000.",
    picture: |sprites, middle, age| {
        const LANDINGS: &[Landing] = &[
            Landing { rows: &["lllPPSS", "BBDDD..", "AAWWOO."], points: 100 },
            Landing { rows: &["BBDDDpp", "AAWWOO."], points: 200 },
            Landing { rows: &["AAWWOOs"], points: 1300 },
        ];
        show_in_turn(LANDINGS, sprites, middle, age)
    },
};

pub static CUSTOMER: Page = Page {
    number: 108,
    title: "Customers",
    text: "A row with enough of the wanted fruit\ngets a coin. That row pays double.",
    picture: |sprites, middle, age| {
        let time = age % FRAMES;
        let mood = if time < 56 { Mood::Watching(-45) } else { Mood::Cheering };
        mood.show_as(Character::Burr, sprites, middle + vec2(48, 14), age, true);
        sprites.show(marks::digit(3), middle + vec2(38, -16));
        show_crate(sprites, Crates::at_pitch(PITCH).of(Crate::Of(Fruit::Lemon)), middle + vec2(44, -22));
        let middle = middle - vec2(18, 0);
        if (32..64).contains(&time) {
            sprites.show(&art::RICH[age as usize / 8 % 2], corner(middle, COLUMNS, 0) + vec2(3, 6));
        }
        Landing { rows: &["B......", "BBlllPP"], points: 200 }.show(sprites, middle, age)
    },
};

pub static DIGGING: Page = Page {
    number: 109,
    title: "Dig Out",
    text: "Fill the gaps to cart the rubble off.\nMore comes up until all is dug. Be quick!",
    picture: |sprites, middle, age| {
        const LANDINGS: &[Landing] = &[
            Landing { rows: &["####s##", "#.#####", "#####.#"], points: 0 },
            Landing { rows: &[".p.....", "#p#####", "#####.#"], points: 0 },
        ];
        show_in_turn(LANDINGS, sprites, middle, age)
    },
};

pub static PARCEL: Page = Page {
    number: 110,
    title: "Parcels",
    text: "Full rows are carted off. Empty the cart\nwith just the figures that are listed.",
    picture: |sprites, middle, age| {
        const LANDINGS: &[Landing] = &[
            Landing { rows: &["AAbbDDO", "A.bDDDO"], points: 0 },
            Landing { rows: &["AsBDDDO"], points: 0 },
        ];
        show_in_turn(LANDINGS, sprites, middle, age)
    },
};

pub static TUCK: Page = Page {
    number: 111,
    title: "Take your time",
    text: "↔ Move   ⒶⒷ Turn   ↑ Drop   Ⓛ Undo\n↓ only lowers, so you can tuck it in.",
    picture: |sprites, middle, age| {
        const WAY: [(i32, i32); 8] = [(4, 4), (4, 3), (4, 2), (4, 1), (4, 0), (3, 0), (2, 0), (2, 0)];
        Landing { rows: &["BBDD..O", "BB....O"], points: 0 }.show(sprites, middle, 0);
        let (column, row) = WAY[age as usize / 20 % WAY.len()];
        for column in [column, column + 1] {
            put(sprites, middle, Crate::Of(Fruit::Pear), (column, row));
        }
    },
};
