//! Cartload on tape: a byte for each press, which also holds the frames since the last.

use super::Tape;
use crate::cartload::{Game, Input};

/// The low five bits of a byte are its wait, and the high three its deed.
const WAIT_BITS: u32 = 5;
const LONGEST_WAIT: u32 = (1 << WAIT_BITS) - 1;

/// Does nothing, and its wait counts 32 times.
const REST: u8 = 0;
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const ANTICLOCKWISE: u8 = 3;
const CLOCKWISE: u8 = 4;
/// Down is pressed, or let go.
const LOWER: u8 = 5;
const DROP: u8 = 6;
const ASIDE: u8 = 7;

impl Tape {
    /// Takes down the input that `game` is about to be given.
    pub fn note_cartload(&mut self, game: &Game, input: Input) {
        if game.verdict().is_some() || input == (Input { soft_drop: self.is_lowering, ..Input::default() }) {
            return;
        }
        let deeds = [
            (LEFT, input.shift < 0),
            (RIGHT, input.shift > 0),
            (ANTICLOCKWISE, input.turn < 0),
            (CLOCKWISE, input.turn > 0),
            (LOWER, core::mem::replace(&mut self.is_lowering, input.soft_drop) != input.soft_drop),
            (DROP, input.hard_drop),
            (ASIDE, input.set_aside),
        ];
        for (deed, _) in deeds.into_iter().filter(|&(_, is_done)| is_done) {
            let mut wait = self.wait_until(game.frames());
            while wait > LONGEST_WAIT {
                let rests = (wait >> WAIT_BITS).min(LONGEST_WAIT);
                self.push(REST << WAIT_BITS | rests as u8);
                wait -= rests << WAIT_BITS;
            }
            self.push(deed << WAIT_BITS | wait as u8);
        }
    }
}

/// Gives each frame of a game the input that it had.
pub struct Playback {
    played: usize,
    /// The frame of the latest deed.
    clock: u32,
    is_lowering: bool,
}

impl Playback {
    /// `start` is the game as the tape has it.
    pub fn new(start: &Game) -> Self {
        Self { played: 0, clock: start.frames(), is_lowering: false }
    }

    /// What `game` was given in this frame.
    pub fn input(&mut self, moves: &[u8], game: &Game) -> Input {
        let mut input = Input::default();
        while let Some(&byte) = moves.get(self.played) {
            let (deed, wait) = (byte >> WAIT_BITS, u32::from(byte) & LONGEST_WAIT);
            let due = self.clock.saturating_add(if deed == REST { wait << WAIT_BITS } else { wait });
            if due > game.frames() {
                break;
            }
            (self.played, self.clock) = (self.played + 1, due);
            match deed {
                LEFT => input.shift = -1,
                RIGHT => input.shift = 1,
                ANTICLOCKWISE => input.turn = -1,
                CLOCKWISE => input.turn = 1,
                LOWER => self.is_lowering = !self.is_lowering,
                DROP => input.hard_drop = true,
                ASIDE => input.set_aside = true,
                _ => {}
            }
        }
        Input { soft_drop: self.is_lowering, ..input }
    }
}
