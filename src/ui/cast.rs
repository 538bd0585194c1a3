//! The six characters, and which picture goes with which mood.

use gba::draw::{Image, Point, Sprites, vec2, wave};
use logic::{Character, Verdict};

use crate::art::cast;

/// By [`Character`]. Each looks to the right.
static POSES: [&[Image; 16]; 6] = [
    &cast::MEDLAR,
    &cast::BURR_POSES,
    &cast::TANSY_POSES,
    &cast::SIXPENCE_POSES,
    &cast::LOAM_POSES,
    &cast::VESPER_POSES,
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Idle,
    /// Following an aim of this many degrees.
    Watching(i32),
    Pulling,
    Shooting,
    Eating,
    Cheering,
    Fretting,
    Asleep,
}

impl Mood {
    pub fn after(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Won => Self::Cheering,
            Verdict::Lost => Self::Asleep,
        }
    }

    fn image(self, character: Character, frame: u32) -> &'static Image {
        let beat = |frames: u32| (frame / frames % 2) as usize;
        let blinks = frame % 256 < 6;
        &POSES[character as usize][match self {
            Self::Idle | Self::Watching(_) if blinks => 2,
            Self::Idle => beat(32),
            Self::Watching(..-25) => 3,
            Self::Watching(-25..=25) => 4,
            Self::Watching(_) => 5,
            Self::Pulling => 6,
            Self::Shooting => 7,
            Self::Eating => 8 + beat(8),
            Self::Cheering => 10 + beat(16),
            Self::Fretting => 12 + beat(16),
            Self::Asleep => 14 + beat(64),
        }]
    }

    /// As Medlar.
    pub fn show(self, sprites: &mut Sprites, centre: Point, frame: u32) {
        self.show_as(Character::Medlar, sprites, centre, frame, false);
    }

    pub fn show_as(
        self,
        character: Character,
        sprites: &mut Sprites,
        centre: Point,
        frame: u32,
        looks_left: bool,
    ) {
        let hop = if self == Self::Cheering { wave(frame * 2 + 32, 4).max(0) } else { 0 };
        let (mood, is_mirrored) = match self {
            Self::Watching(degrees) if looks_left => (Self::Watching(-degrees), true),
            // The Z over a sleeper would be backwards.
            Self::Asleep => (self, false),
            _ => (self, looks_left),
        };
        sprites.show_facing(mood.image(character, frame), centre - vec2(0, hop), is_mirrored);
    }
}

/// A mood that passes, over one that lasts.
#[derive(Default)]
pub struct MoodTimer {
    passing: Mood,
    frames_left: u8,
}

impl MoodTimer {
    pub fn feel(&mut self, mood: Mood, frames: u8) {
        (self.passing, self.frames_left) = (mood, frames);
    }

    pub fn update(&mut self) {
        self.frames_left = self.frames_left.saturating_sub(1);
    }

    pub fn or(&self, lasting: Mood) -> Mood {
        if self.frames_left > 0 { self.passing } else { lasting }
    }
}
