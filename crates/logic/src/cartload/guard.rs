//! Keeps a person's presses for the figure that they were meant for.
//!
//! It stands in front of the rules and of the tape, so a replay needs none.

use super::{Game, Input, Phase};

/// Frames without a drop after a figure was dropped: fewer than a quick thumb needs between two.
const AFTER_A_DROP: u8 = 6;
/// The same after one settled by itself: about as long as it takes to see that it has.
const AFTER_SETTLING: u8 = 12;
/// Down counts as let go after this many frames, since one may be a bounce.
const RELEASE_FRAMES: u8 = 2;
/// Turns, and moves, that are kept for the next figure.
const MOST_EARLY: i8 = 4;

/// What one player's presses go through in each step of a game.
#[derive(Clone, Debug, Default)]
pub struct Guard {
    /// The last step had a figure, if only one that appeared and settled in it.
    had_figure: bool,
    /// What the rules were given in the last step.
    last: Input,
    frames_to_drop: u8,
    /// Above zero while Down is still held for the last figure.
    frames_to_lower: u8,
    /// Sums of what was asked for while there was no figure.
    early: Input,
}

impl Guard {
    /// What `game` is to be given in its next step.
    pub fn filter(&mut self, input: Input, game: &Game) -> Input {
        self.filter_in(input, game.into())
    }

    /// The same for any game in a cart.
    pub fn filter_in(&mut self, input: Input, phase: Phase) -> Input {
        if core::mem::replace(&mut self.had_figure, phase != Phase::Waiting) && phase != Phase::Steering {
            self.frames_to_drop = if self.last.hard_drop { AFTER_A_DROP } else { AFTER_SETTLING };
            if self.last.soft_drop {
                self.frames_to_lower = RELEASE_FRAMES;
            }
            self.early = Input::default();
        }
        let hard_drop = input.hard_drop && self.frames_to_drop == 0;
        self.frames_to_drop = self.frames_to_drop.saturating_sub(1);
        let is_carried_over = input.soft_drop && self.frames_to_lower > 0;
        self.frames_to_lower =
            if is_carried_over { RELEASE_FRAMES } else { self.frames_to_lower.saturating_sub(1) };

        let early = &mut self.early;
        early.shift = early.shift.saturating_add(input.shift).clamp(-MOST_EARLY, MOST_EARLY);
        early.turn = early.turn.saturating_add(input.turn).clamp(-MOST_EARLY, MOST_EARLY);
        early.set_aside |= input.set_aside;
        self.last = if phase == Phase::Waiting {
            Input::default()
        } else {
            Input {
                shift: take_one(&mut early.shift),
                turn: take_one(&mut early.turn),
                soft_drop: input.soft_drop && !is_carried_over,
                hard_drop,
                set_aside: core::mem::take(&mut early.set_aside),
            }
        };
        self.last
    }
}

/// The rules take one turn and one move in a step.
fn take_one(sum: &mut i8) -> i8 {
    let one = sum.signum();
    *sum -= one;
    one
}
