//! A lesson's picture: figures that fall into a small cart, one after another.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit;
use logic::cartload::Crate;

use super::super::crates::{Crates, show_crate};
use crate::art::board::{RAIL, SPARKLE};
use crate::ui::marks;

pub const PITCH: i32 = 12;
pub const COLUMNS: i32 = 7;
/// A figure lands, its full rows are swept away, and those above drop, at these frames of its time.
const LANDED: i32 = 48;
const SWEPT: i32 = 56;
const CARTED: i32 = 84;
pub const FRAMES: u32 = 140;

/// The top left of a cell, in a cart that is five high.
pub fn corner(middle: Point, column: i32, row: i32) -> Point {
    middle + vec2(column * PITCH - COLUMNS * PITCH / 2, 18 - row * PITCH)
}

pub fn put(sprites: &mut Sprites, middle: Point, filling: Crate, (column, row): (i32, i32)) {
    show_crate(sprites, Crates::at_pitch(PITCH).of(filling), corner(middle, column, row));
}

/// A crate of a full row. It goes in a sparkle when the sweep, which is so many frames old, reaches its column.
pub fn cart_off(sprites: &mut Sprites, middle: Point, filling: Crate, (column, row): (i32, i32), sweep: i32) {
    match usize::try_from(sweep - 2 * column) {
        Err(_) => put(sprites, middle, filling, (column, row)),
        Ok(age) => {
            if let Some(sparkle) = SPARKLE.get(age / 5) {
                sprites.show(sparkle, corner(middle, column, row) + vec2(PITCH / 2, PITCH / 2));
            }
        }
    }
}

/// The sides of a cart, without which nobody could tell when a row is full.
pub fn show_rails(sprites: &mut Sprites, middle: Point, columns: i32) {
    let feet = [corner(middle, 0, -1) - vec2(4, 0), corner(middle, columns, -1) + vec2(4, 0)];
    for (rail, foot) in RAIL.iter().zip(feet) {
        sprites.show_at_each(rail, &[foot - vec2(0, 6), foot - vec2(0, 22)]);
    }
}

/// One figure's landing.
pub struct Landing {
    /// Top first: a fruit's letter for a crate, in lower case if it is the figure's, and `#` for rubble.
    pub rows: &'static [&'static str],
    /// They float up, unless there are none.
    pub points: u32,
}

impl Landing {
    pub fn show(&self, sprites: &mut Sprites, middle: Point, age: u32) {
        let time = (age % FRAMES) as i32;
        let lift = ((LANDED - 1 - time) / 16 + i32::from(time < LANDED)).clamp(0, 5 - self.rows.len() as i32);
        if time > SWEPT && self.points > 0 {
            let sum = marks::plus(self.points);
            marks::show_sum(sprites, &sum, middle + vec2(-10, -16 - (time - LANDED).min(32) / 4));
        }
        let mut gone = 0;
        for (letters, row) in self.rows.iter().rev().zip(0..) {
            let is_full = !letters.contains('.');
            for (letter, column) in letters.chars().zip(0..).filter(|&(letter, _)| letter != '.') {
                let filling =
                    Fruit::from_letter(letter.to_ascii_uppercase()).map_or(Crate::Rubble, Crate::Of);
                let row = row + if letter.is_ascii_lowercase() { lift } else { 0 };
                let cell = (column, if time < CARTED { row } else { row - gone });
                if is_full {
                    cart_off(sprites, middle, filling, cell, time - SWEPT);
                } else {
                    put(sprites, middle, filling, cell);
                }
            }
            gone += i32::from(is_full);
        }
        show_rails(sprites, middle, COLUMNS);
    }
}

/// Shows each in turn, over and over.
pub fn show_in_turn(landings: &[Landing], sprites: &mut Sprites, middle: Point, age: u32) {
    landings[(age / FRAMES) as usize % landings.len()].show(sprites, middle, age);
}
