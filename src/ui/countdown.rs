//! Three, two, one: a game that runs against the clock waits for the player's thumbs.

use gba::draw::{Depth, Point, Sprites, vec2};
use gba::sound::Sound;

use crate::art::ui;
use crate::sounds::effects;

const COUNTS: u8 = 3;

#[derive(Clone, Copy)]
pub struct Countdown {
    frames_a_count: u8,
    /// The numeral that is up, or zero once play has begun.
    count: u8,
    age: u8,
}

impl Countdown {
    pub const OVER: Self = Self { count: 0, ..Self::BRISK };
    /// Before a new solo game, which the player has just asked for.
    const BRISK: Self = Self::new(16);
    /// Where there is a board to take in first: after a pause, or before a match.
    pub const STEADY: Self = Self::new(33);

    const fn new(frames_a_count: u8) -> Self {
        Self { frames_a_count, count: COUNTS, age: 0 }
    }

    /// For a solo game that has been played for this long.
    pub fn after(frames_played: u32) -> Self {
        if frames_played == 0 { Self::BRISK } else { Self::STEADY }
    }

    pub fn is_over(&self) -> bool {
        self.count == 0
    }

    /// Counts a frame, and says whether that frame still belongs to the countdown.
    pub fn tick(&mut self, sound: &mut Sound) -> bool {
        if self.is_over() {
            return false;
        }
        if self.age == 0 {
            sound.play_note(effects::ACORN, 3);
        }
        self.age += 1;
        if self.age == self.frames_a_count {
            (self.count, self.age) = (self.count - 1, 0);
        }
        if self.is_over() {
            sound.play(effects::LEVEL);
        }
        true
    }

    /// `centre` is asked only while a numeral is up.
    pub fn sprites(&self, sprites: &mut Sprites, centre: impl FnOnce() -> Point) {
        if !self.is_over() && !sprites.is_covered() {
            let drop = [4, 3, 1, 0, -1, -1].get(usize::from(self.age)).copied().unwrap_or(0);
            sprites.set_depth(Depth::Front);
            sprites.show(&ui::COUNT[usize::from(self.count) - 1], centre() - vec2(0, drop));
            sprites.set_depth(Depth::OverBoard);
        }
    }
}
