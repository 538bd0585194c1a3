//! The little figure who hops to the chosen stop of a map.

use gba::draw::{Point, Sprites, vec2};
use logic::Character;

use crate::art::{cast, map};

/// From a stop to the middle of the one who stands on it.
const LIFT: i32 = 14;

pub struct Walker {
    feet: Point,
    goal: Point,
}

impl Walker {
    pub fn at(stop: Point) -> Self {
        Self { feet: stop, goal: stop }
    }

    pub fn step_towards(&mut self, stop: Point) {
        let way = stop - self.feet;
        self.feet += vec2(way.x / 4 + way.x.signum(), way.y / 4 + way.y.signum());
        self.goal = stop;
    }

    pub fn sprites(&self, sprites: &mut Sprites, character: Character, frame: u32) {
        let hop = (frame / if self.feet == self.goal { 32 } else { 4 } % 2) as usize;
        let (image, rise) = match character {
            Character::Medlar => (&cast::WALKER[hop], 0),
            rival => (&map::WALKER[rival as usize - 1], hop as i32),
        };
        sprites.show_facing(image, self.feet - vec2(0, LIFT + rise), self.goal.x < self.feet.x);
    }
}
