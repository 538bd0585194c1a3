//! Makes a list of presses slowly enough to be followed.

use alloc::vec::Vec;

use super::{Game, Press};
use crate::cartload::{Input, Phase};

/// Frames before a figure's first press, and before its drop.
const LOOKING_FRAMES: u8 = 24;
/// Frames before a press of another button than the last.
const REACHING_FRAMES: u8 = 14;
const REPEATING_FRAMES: u8 = 6;

/// Steers a game as an unhurried player would.
#[derive(Clone, Debug)]
pub struct Pace {
    presses: Vec<Press>,
    made: usize,
    /// Frames with a figure since the last press.
    waited: u8,
}

impl Pace {
    /// They must be for a game that has just begun.
    pub fn new(presses: Vec<Press>) -> Self {
        Self { presses, made: 0, waited: 0 }
    }

    /// Whether every press has been made.
    pub fn is_finished(&self) -> bool {
        self.made == self.presses.len()
    }

    /// What `game` is to be given in its next step.
    pub fn input(&mut self, game: &Game) -> Input {
        let Some(&press) = self.presses.get(self.made).filter(|_| game.phase() == Phase::Steering) else {
            return Input::default();
        };
        self.waited += 1;
        if self.waited < self.frames_before(press) {
            return Input::default();
        }
        (self.made, self.waited) = (self.made + 1, 0);
        press.input()
    }

    fn frames_before(&self, press: Press) -> u8 {
        match (self.presses[..self.made].last(), press) {
            (None | Some(Press::Drop), _) | (_, Press::Drop) => LOOKING_FRAMES,
            (Some(&last), Press::Left | Press::Right | Press::Lower) if last == press => REPEATING_FRAMES,
            _ => REACHING_FRAMES,
        }
    }
}
