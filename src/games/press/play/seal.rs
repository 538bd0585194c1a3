//! The medal that a vintage's score has reached so far, which is pinned to the bottle.

use gba::draw::{Depth, Sprites, vec2};

use crate::art::{board, ui};
use crate::games::press::hud::SEAL;
use crate::ui::Context;

/// Frame by frame, how far it is above its place.
const DROP: [i32; 12] = [22, 21, 19, 16, 12, 7, 0, 3, 4, 4, 3, 1];
const SPARKLE_FRAMES: u8 = 96;

pub struct Seal {
    /// From 0 for none.
    medal: u8,
    age: u8,
}

impl Seal {
    pub fn at_rest(medal: u8) -> Self {
        Self { medal, age: u8::MAX }
    }

    pub fn arriving(medal: u8, context: &Context) -> Self {
        Self { medal, age: if context.save.options.less_motion { DROP.len() as u8 } else { 0 } }
    }

    pub fn medal(&self) -> u8 {
        self.medal
    }

    pub fn update(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    /// The bottle is on the overlay, and goes while a dialog is up.
    pub fn sprites(&self, sprites: &mut Sprites) {
        if self.medal == 0 || sprites.is_covered() {
            return;
        }
        sprites.set_depth(Depth::Front);
        let age = usize::from(self.age);
        for (corner, delay) in [(vec2(8, -8), 0), (vec2(-9, -2), 10), (vec2(7, 6), 20)] {
            if let Some(sparkle) =
                board::SPARKLE.get((age + delay) / 8 % 4).filter(|_| self.age < SPARKLE_FRAMES)
            {
                sprites.show(sparkle, SEAL + corner);
            }
        }
        sprites.show(&ui::SEAL[usize::from(self.medal)], SEAL - vec2(0, DROP.get(age).copied().unwrap_or(0)));
    }
}
