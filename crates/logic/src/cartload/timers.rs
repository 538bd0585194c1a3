//! When a figure falls a row, and when it settles.

use serde::{Deserialize, Serialize};

use super::{MAX_COLUMNS, Shape};

/// A figure that rests this long without a move settles.
const SETTLING_FRAMES: u8 = 30;
/// This long after it first rested, no turn lifts it, and it settles as soon as it rests again.
const MOST_SETTLING_FRAMES: u8 = 90;

/// The timers of one figure's fall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Timers {
    since_fall: u8,
    /// Frames at rest since the last move.
    still: u8,
    /// Frames since it first rested. Falling lower than ever stops this clock.
    since_resting: Option<u8>,
    /// The rows that turns have nudged it above the lowest that it has been.
    lifted: i32,
}

impl Timers {
    pub fn is_possible(&self) -> bool {
        self.since_fall < u8::MAX
            && self.still <= SETTLING_FRAMES
            && (0..=MAX_COLUMNS as i32).contains(&self.lifted)
    }

    /// Counts a frame of the fall.
    pub fn is_time_to_fall(&mut self, frames_a_row: u8) -> bool {
        self.since_fall = if self.since_fall + 1 < frames_a_row { self.since_fall + 1 } else { 0 };
        self.since_fall == 0
    }

    pub fn fall(&mut self) {
        if self.lifted == 0 {
            self.since_resting = None;
        } else {
            self.lifted -= 1;
        }
    }

    /// The rows that a turn may nudge it up: enough to stand on end, and too few to climb the load.
    pub fn headroom(&self, shape: &Shape) -> i32 {
        if self.is_overdue() { 0 } else { shape.width().max(shape.height()) - self.lifted }
    }

    /// Notes a turn's nudge, which is negative if it was downward.
    pub fn lift(&mut self, rows: i32) {
        self.lifted = (self.lifted + rows).max(0);
        // A shift in the same frame can take it off what lifted it, so that it is never seen to rest.
        if rows > 0 {
            self.since_resting.get_or_insert(0);
        }
    }

    /// Counts a frame, and says whether the figure must settle. It never must in the air.
    pub fn runs_out(&mut self, is_grounded: bool, was_moved: bool) -> bool {
        self.still = if is_grounded && !was_moved { self.still + 1 } else { 0 };
        self.since_resting =
            self.since_resting.map(|frames| frames.saturating_add(1)).or(is_grounded.then_some(0));
        is_grounded && (self.still >= SETTLING_FRAMES || self.is_overdue())
    }

    fn is_overdue(&self) -> bool {
        self.since_resting >= Some(MOST_SETTLING_FRAMES)
    }
}
