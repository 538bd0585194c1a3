//! The clock that brings new rows, and the soil that they come from.

use serde::{Deserialize, Serialize};

use super::{Game, MAX_WIDTH};
use crate::{Fruit, Rng, Verdict};

/// At the start, and after the board is emptied.
pub(super) const FRESH_ROWS: u8 = 4;
const FEWEST_KINDS: usize = 3;
pub(super) const MOST_KINDS: usize = 7;
const ROWS_A_KIND: usize = 7;
/// Each wait for a row is a 32nd shorter than the last, down to this many frames.
const SHORTEST_WAIT: u16 = 150;
/// An emptied board is left for this many frames, to be enjoyed.
const BREATHER: u16 = 60;
/// Deals are numbered from 1 to this.
pub const LAST_DEAL: u16 = 9999;
/// The points for a shot that leaves no fruit.
pub const EMPTIED_BONUS: u32 = 2000;

/// How soon the rows come, and in how many kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    /// Three kinds at first, and a row after 22 seconds.
    Creeping,
    /// Four kinds at first, and a row after 14 seconds.
    #[default]
    Growing,
    /// Five kinds at first, and a row after 10 seconds.
    Rampant,
}

impl Pace {
    /// From the slowest.
    pub const ALL: [Self; 3] = [Self::Creeping, Self::Growing, Self::Rampant];

    /// The frames before the first new row, and a head start towards more kinds, in rows.
    const fn start(self) -> (u16, usize) {
        [(1300, 0), (840, ROWS_A_KIND), (600, 2 * ROWS_A_KIND)][self as usize]
    }

    pub(super) const fn first_kinds(self) -> usize {
        FEWEST_KINDS + self.start().1 / ROWS_A_KIND
    }
}

/// Each deal starts on its own kinds.
pub(super) fn kind_of(number: u16, index: usize) -> Fruit {
    let kind = usize::from(number) % Fruit::ALL.len() + index;
    Fruit::ALL[kind.checked_sub(Fruit::ALL.len()).unwrap_or(kind)]
}

/// Rows that have pushed in. They are the top rows of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grown {
    /// One, or more on a board that was empty.
    pub rows: u8,
    /// As in a [`Landing`](super::Landing).
    pub eaten: [Option<Fruit>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Growth {
    pub pace: Pace,
    pub number: u16,
    /// Apart from the sling's deal, so that a number always brings the same rows, however it is played.
    soil: Rng,
    /// Those that the clock has brought.
    pub rows: u16,
    /// The frames from the last row to the next.
    wait: u16,
    pub frames_to_row: u16,
    pub frames: u32,
}

impl Growth {
    /// Also gives the sling's deal.
    pub fn new(pace: Pace, number: u16) -> (Self, Rng) {
        let mut soil = Rng::new(number.into());
        let (deal, (wait, _)) = (Rng::new(soil.next_u32()), pace.start());
        (Self { pace, number, soil, rows: 0, wait, frames_to_row: wait, frames: 0 }, deal)
    }

    pub fn kinds(&self) -> usize {
        (FEWEST_KINDS + (self.pace.start().1 + usize::from(self.rows)) / ROWS_A_KIND).min(MOST_KINDS)
    }

    pub fn is_valid(&self) -> bool {
        (SHORTEST_WAIT..=self.pace.start().0).contains(&self.wait) && self.frames_to_row <= self.wait
    }

    /// Runs the clock for a frame in which the game has advanced, and gives the rows that are due. They wait for a shot
    /// in the air.
    pub fn tick(&mut self, game: &mut Game, has_landed: bool, is_flying: bool) -> Option<u8> {
        self.frames = self.frames.saturating_add(1);
        self.frames_to_row = self.frames_to_row.saturating_sub(1);
        let verdict = game.verdict();
        let is_empty = verdict == Some(Verdict::Won);
        if is_empty && has_landed {
            game.award(EMPTIED_BONUS);
            self.frames_to_row = BREATHER;
        }
        if self.frames_to_row > 0 || is_flying || verdict == Some(Verdict::Lost) {
            return None;
        }
        self.rows = self.rows.saturating_add(1);
        self.wait = (self.wait - self.wait / 32).max(SHORTEST_WAIT);
        self.frames_to_row = self.wait;
        Some(if is_empty { FRESH_ROWS } else { 1 })
    }

    /// Whether the next tick would bring a row.
    pub fn is_row_due(&self) -> bool {
        self.frames_to_row <= 1
    }

    pub fn wait_again(&mut self) {
        self.frames_to_row = self.wait;
    }

    pub fn grow(&mut self, game: &mut Game, rows: u8) -> Grown {
        let kinds = self.kinds();
        for _ in 0..rows {
            let row: [Fruit; MAX_WIDTH] =
                core::array::from_fn(|_| kind_of(self.number, self.soil.below(kinds)));
            game.push_row(&row);
        }
        Grown { rows, eaten: game.refresh_hand() }
    }

    /// Adds rows to the start. They come from soil of their own, so that later rows stay the same for both sides.
    pub fn handicap(&mut self, game: &mut Game, rows: u8) {
        let soil = core::mem::replace(&mut self.soil, Rng::new(!u32::from(self.number)));
        self.grow(game, rows);
        self.soil = soil;
    }
}
