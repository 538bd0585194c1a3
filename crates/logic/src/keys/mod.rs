//! The console's ten buttons, and what has happened to them lately.

mod backlog;
mod chord;
mod gate;
mod map;

use serde::{Deserialize, Serialize};

pub use backlog::{Backlog, MOST_WAITING};
pub use chord::{CHORD_FRAMES, Chord, ChordEvent};
pub use gate::{Gate, Intake, REST_FRAMES};
pub use map::KeyMap;

bitflags::bitflags! {
    /// Buttons, in the order of the hardware's register.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Keys: u16 {
        /// The right of the two round buttons.
        const A = 1 << 0;
        /// The left of the two round buttons.
        const B = 1 << 1;
        /// Part of both [chords](Chord).
        const SELECT = 1 << 2;
        /// No [`KeyMap`] moves it.
        const START = 1 << 3;
        /// On the pad.
        const RIGHT = 1 << 4;
        /// On the pad.
        const LEFT = 1 << 5;
        /// On the pad.
        const UP = 1 << 6;
        /// On the pad.
        const DOWN = 1 << 7;
        /// The right shoulder.
        const R = 1 << 8;
        /// The left shoulder.
        const L = 1 << 9;
    }
}

impl Keys {
    /// The bit of one button.
    pub fn index(self) -> usize {
        self.bits().trailing_zeros() as usize
    }
}

/// How a held button repeats, in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeat {
    /// From the press to the first repeat.
    pub delay: u8,
    /// Between two repeats.
    pub interval: u8,
}

impl Repeat {
    /// Twelve steps a second, after three tenths of one.
    pub const MENU: Self = Self { delay: 18, interval: 5 };
}

/// Two buttons that pull opposite ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    less: Keys,
    more: Keys,
}

impl Axis {
    /// Right is positive.
    pub const ACROSS: Self = Self { less: Keys::LEFT, more: Keys::RIGHT };
    /// Down is positive.
    pub const DOWNWARD: Self = Self { less: Keys::UP, more: Keys::DOWN };
    /// R is positive, and L negative.
    pub const SHOULDERS: Self = Self { less: Keys::L, more: Keys::R };
}

/// The buttons in this frame, and how long each has been down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    held: Keys,
    pressed: Keys,
    frames_down: [u16; 10],
}

impl Pad {
    /// Takes the buttons that are down in a new frame.
    pub fn update(&mut self, held: Keys) {
        self.pressed = held - self.held;
        if !(held | self.held).is_empty() {
            for (bit, frames) in self.frames_down.iter_mut().enumerate() {
                // Wrapping, so that a button that is held for ever goes on repeating.
                *frames = if held.bits() >> bit & 1 != 0 { frames.wrapping_add(1) } else { 0 };
            }
        }
        self.held = held;
    }

    /// Takes this frame's presses away, to be replayed later.
    pub fn take_presses(&mut self) -> Keys {
        core::mem::take(&mut self.pressed)
    }

    /// Makes it as if `keys` had gone down in this frame: a press that had to wait.
    pub fn replay_press(&mut self, keys: Keys) {
        self.pressed |= keys;
    }

    /// The buttons that are down.
    pub fn all_held(&self) -> Keys {
        self.held
    }

    /// The buttons that went down in this frame.
    pub fn all_pressed(&self) -> Keys {
        self.pressed
    }

    /// Whether any of `keys` is down.
    pub fn held(&self, keys: Keys) -> bool {
        self.held.intersects(keys)
    }

    /// Whether any of `keys` went down in this frame.
    pub fn pressed(&self, keys: Keys) -> bool {
        self.pressed.intersects(keys)
    }

    /// For how many frames one button has been down, this one included.
    pub fn frames_down(&self, key: Keys) -> u16 {
        self.frames_down[key.index()]
    }

    /// Whether one button went down, or has been held for another beat of `repeat`.
    pub fn repeated(&self, key: Keys, repeat: Repeat) -> bool {
        self.pressed(key)
            || self.held(key)
                && (self.frames_down(key).checked_sub(u16::from(repeat.delay) + 1))
                    .is_some_and(|frames| frames.is_multiple_of(repeat.interval.into()))
    }

    /// The button of `axis` that counts, with its sign. Of two that are down, the later one wins.
    pub fn leaning(&self, axis: Axis) -> Option<(Keys, i32)> {
        let active = self.held | self.pressed;
        match (active.contains(axis.less), active.contains(axis.more)) {
            (false, false) => None,
            (true, false) => Some((axis.less, -1)),
            (true, true) if self.frames_down(axis.less) < self.frames_down(axis.more) => {
                Some((axis.less, -1))
            }
            (_, true) => Some((axis.more, 1)),
        }
    }

    /// -1, 0 or 1: the step that `axis` takes in this frame.
    pub fn step(&self, axis: Axis, repeat: Repeat) -> i32 {
        self.leaning(axis).filter(|&(key, _)| self.repeated(key, repeat)).map_or(0, |(_, sign)| sign)
    }
}
