//! A lesson's picture: figures that fall into a small cart, one after another.

use gba::draw::{Point, Sprites, vec2};
use logic::Fruit;
use logic::cartload::Crate;

use super::super::crates::{Crates, show_crate};
use crate::art::board::SPARKLE;
use crate::ui::marks;

pub const PITCH: i32 = 12;
/// A figure has landed, and its full rows have gone, by these frames of its time.
const LANDED: i32 = 48;
const CARTED: i32 = 84;
pub const FRAMES: u32 = 140;

/// The top left of a cell, in a cart seven wide and five high.
pub fn corner(middle: Point, column: i32, row: i32) -> Point {
    middle + vec2(column * PITCH - 42, 18 - row * PITCH)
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
        let (time, crates) = ((age % FRAMES) as i32, Crates::at_pitch(PITCH));
        let lift = ((LANDED - 1 - time) / 16 + i32::from(time < LANDED)).clamp(0, 5 - self.rows.len() as i32);
        if time > LANDED + 8 && self.points > 0 {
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
                let corner = corner(middle, column, if time < CARTED { row } else { row - gone });
                match usize::try_from(time - LANDED - 8 - 2 * column).ok().filter(|_| is_full) {
                    None => show_crate(sprites, crates.of(filling), corner),
                    Some(age) => {
                        if let Some(sparkle) = SPARKLE.get(age / 5) {
                            sprites.show(sparkle, corner + vec2(PITCH / 2, PITCH / 2));
                        }
                    }
                }
            }
            gone += i32::from(is_full);
        }
    }
}

/// Shows each in turn, over and over.
pub fn show_in_turn(landings: &[Landing], sprites: &mut Sprites, middle: Point, age: u32) {
    landings[(age / FRAMES) as usize % landings.len()].show(sprites, middle, age);
}
