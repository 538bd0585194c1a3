//! From buttons to what the sling is asked to do.

use serde::{Deserialize, Serialize};

use crate::keys::{Axis, Keys, Pad, Repeat};

/// One frame's wishes, from a player or from anything that stands in for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Degrees to the right.
    pub turn: i8,
    /// Points the sling straight up, whatever `turn` says.
    pub centre: bool,
    /// The two fruit in hand change places, after any shot of this frame.
    pub swap: bool,
    /// If a shot is still in the air, this one waits for it.
    pub shoot: bool,
}

/// How quickly the sling turns while Left or Right is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum AimSpeed {
    /// Up to one degree a frame.
    Slow,
    /// Up to two degrees a frame.
    #[default]
    Normal,
    /// Up to three degrees a frame.
    Fast,
}

impl AimSpeed {
    /// Degrees to turn in a frame, for a button that has been down this long.
    ///
    /// A quick tap is exactly one degree; after that the sling gathers speed.
    fn degrees(self, frames_down: u16) -> i32 {
        let (tap, stroll, top_speed) = match self {
            Self::Slow => (8, 24, 1),
            Self::Normal => (5, 16, 2),
            Self::Fast => (4, 10, 3),
        };
        match frames_down {
            0 | 1 => 1,
            frames if frames <= tap => 0,
            frames if frames <= stroll && self == Self::Slow => i32::from(frames % 2),
            frames if frames <= stroll => 1,
            _ => top_speed,
        }
    }
}

impl Input {
    /// From a pad that has the usual buttons. `repeat` is for the nudges of L and R.
    pub fn read(pad: &Pad, speed: AimSpeed, repeat: Repeat) -> Self {
        let sweep =
            pad.leaning(Axis::ACROSS).map_or(0, |(key, sign)| sign * speed.degrees(pad.frames_down(key)));
        Self {
            turn: (sweep + pad.step(Axis::SHOULDERS, repeat)) as i8,
            // A thumb that rolls on the pad must not throw the aim away.
            centre: pad.pressed(Keys::UP) && !pad.held(Keys::LEFT | Keys::RIGHT),
            swap: pad.pressed(Keys::B),
            shoot: pad.pressed(Keys::A),
        }
    }
}
