//! The lessons on a duel's attacks, throws and shot clock.

use gba::draw::{Point, Sprites, Transform, vec2};
use logic::Character;
use logic::Fruit::{Apple, Blueberry, Lemon, Pear};
use logic::bough::Aim;
use logic::bough::Piece::Fruit;
use logic::bough::duel::{Cause, Spread, Throw};

use super::scene::Fate::{Pops, Stays};
use super::scene::{LOOP_FRAMES, SHOT_LANDS, act, hang, home};
use crate::art::{board as art, cheer};
use crate::games::bough::show_piece;
use crate::ui::cast::Mood;
use crate::ui::lesson::Page;

pub static ATTACKS: Page = Page {
    number: 53,
    title: "Attacks",
    text: "Big picks, bank shots, streaks, gifts and a\ncleared board also attack and defend.",
    picture: |sprites, middle, age| {
        let group = [(1, 0), (0, -1), (0, 1), (0, -3), (1, -2), (1, -4)];
        act(sprites, middle, age, &group.map(|(row, across)| (row, across, Fruit(Apple), Pops)));
        let others = [(0, -7, Pear), (0, -5, Lemon), (0, 3, Blueberry)];
        hang(sprites, middle, &others.map(|(row, across, kind)| (row, across, Fruit(kind), Stays)));
        let since = (age % LOOP_FRAMES) as i32 - SHOT_LANDS - 8;
        if since >= 0 {
            show_pennant(sprites, Cause::LargePick as usize, middle + vec2(-16, 18));
            let left = (32 - since).max(0);
            for place in [middle + vec2(56, -26), middle + vec2(46, -26)] {
                sprites.show(&art::SMALL[Apple as usize], place + (home(middle, 1, 0) - place) * left / 32);
            }
        }
    },
};

fn show_pennant(sprites: &mut Sprites, index: usize, centre: Point) {
    for (half, across) in cheer::CAUSE[2 * index..].iter().zip([-16, 16]) {
        sprites.show(half, centre + vec2(across, 0));
    }
}

pub static THROWS: Page = Page {
    number: 54,
    title: "Throws",
    text: "Everyone throws in a pattern of their own.\nThrown pieces land after the next shot.",
    picture: |sprites, middle, age| {
        let character = Character::ALL[(age / LOOP_FRAMES) as usize % Character::ALL.len()];
        let (throw, time, kinds) = (Throw::of(character), age % LOOP_FRAMES, [Apple, Lemon, Blueberry, Pear]);
        let top: [_; 6] = core::array::from_fn(|at| (0, 2 * at as i32 - 3, Fruit(kinds[at % 4]), Stays));
        hang(sprites, middle, &top);
        let cells = match throw.spread() {
            Spread::Middle => [(1, 2), (1, 0), (1, 4), (2, 1), (2, 3)],
            Spread::Sides => [(1, -2), (1, 6), (2, -3), (2, 7), (3, -2)],
            Spread::Layer => [(1, 2), (1, -2), (1, 6), (1, 0), (1, 4)],
            _ => [(1, 0), (1, 6), (2, -1), (2, 1), (1, 4)],
        };
        for (at, (row, across)) in cells.into_iter().enumerate().take(time.saturating_sub(18) as usize / 6) {
            show_piece(sprites, throw.piece(at, kinds[(at * 3 + 1) % 4]), home(middle, row, across));
        }
        let mood = if (20..36).contains(&time) { Mood::Shooting } else { Mood::Idle };
        mood.show_as(character, sprites, middle + vec2(-49, 14), age, false);
    },
};

pub static SHOT_CLOCK: Page = Page {
    number: 55,
    title: "The watch",
    text: "After seven seconds the sling shoots itself.\nLeaves on the bough warn of a new row.",
    picture: |sprites, middle, age| {
        let (pivot, time) = (middle + vec2(0, 16), age % 224);
        let flown = time.saturating_sub(192) as i32 * 5;
        if flown < 42 {
            show_piece(sprites, Fruit(Apple), pivot - vec2(0, flown));
        }
        sprites.show_transformed(&art::SLING[0], pivot, &Transform::turned(Aim::STRAIGHT_UP.sin_cos()));
        if let Some(watch) = cheer::WATCH.iter().rev().nth(time as usize / 64) {
            sprites.show(watch, pivot + vec2(22, -10));
        }
    },
};
