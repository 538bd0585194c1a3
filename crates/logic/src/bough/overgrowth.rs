//! Survival: the bough stays put, and new rows push in from the top, ever sooner and in more kinds.

use serde::{Deserialize, Serialize};

use super::{Board, Event, Game, Input, MAX_WIDTH, Steered};
use crate::{Fruit, Rng, Verdict};

const WIDTH: usize = 10;
/// At the start, and after the board is emptied.
const FRESH_ROWS: u8 = 4;
const FEWEST_KINDS: usize = 3;
const MOST_KINDS: usize = 7;
const ROWS_A_KIND: usize = 7;
/// Each wait for a row is a 32nd shorter than the last, down to this many frames.
const SHORTEST_WAIT: u16 = 150;
/// An emptied board is left for this many frames, to be enjoyed.
const BREATHER: u16 = 60;
/// Deals are numbered from 1 to this.
pub const LAST_DEAL: u16 = 9999;
pub const EMPTIED_BONUS: u32 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    Creeping,
    #[default]
    Growing,
    Rampant,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Creeping, Self::Growing, Self::Rampant];

    /// The frames before the first new row, and a head start towards more kinds, in rows.
    const fn start(self) -> (u16, usize) {
        [(1300, 0), (840, ROWS_A_KIND), (600, 2 * ROWS_A_KIND)][self as usize]
    }
}

/// Rows that have pushed in. They are the top rows of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grown {
    pub rows: u8,
    /// As in a [`Landing`](super::Landing).
    pub eaten: [Option<Fruit>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Overgrowth {
    game: Game,
    pace: Pace,
    number: u16,
    /// Apart from the sling's deal, so that a number always brings the same rows, however it is played.
    soil: Rng,
    rows: u16,
    /// The frames from the last row to the next.
    wait: u16,
    frames_to_row: u16,
    frames: u32,
}

impl Overgrowth {
    pub fn new(pace: Pace, number: u16) -> Self {
        Self::with_width(WIDTH, pace, number)
    }

    pub fn any_number(chance: &mut Rng) -> u16 {
        chance.between(1, LAST_DEAL.into()) as u16
    }

    /// # Panics
    /// If no board has that width.
    pub fn with_width(width: usize, pace: Pace, number: u16) -> Self {
        let mut soil = Rng::new(number.into());
        let game =
            Game::unending(Board::new(width).expect("a width from 8 to 12"), Rng::new(soil.next_u32()));
        let (wait, _) = pace.start();
        let mut overgrowth = Self { game, pace, number, soil, rows: 0, wait, frames_to_row: wait, frames: 0 };
        overgrowth.grow(FRESH_ROWS);
        overgrowth
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn number(&self) -> u16 {
        self.number
    }

    /// The rows that the clock has brought.
    pub fn rows(&self) -> u16 {
        self.rows
    }

    pub fn frames(&self) -> u32 {
        self.frames
    }

    pub fn frames_to_row(&self) -> u16 {
        self.frames_to_row
    }

    pub fn kinds(&self) -> usize {
        (FEWEST_KINDS + (self.pace.start().1 + usize::from(self.rows)) / ROWS_A_KIND).min(MOST_KINDS)
    }

    /// There is no winning.
    pub fn is_over(&self) -> bool {
        self.game.verdict() == Some(Verdict::Lost)
    }

    pub fn is_possible(&self) -> bool {
        self.game.is_unending()
            && (SHORTEST_WAIT..=self.pace.start().0).contains(&self.wait)
            && self.frames_to_row <= self.wait
    }

    /// As [`Game::steer`].
    pub fn steer(&mut self, input: Input) -> Steered {
        self.game.steer(input)
    }

    /// As [`Game::advance`], and the clock runs. A row that is due waits for the shot in the air.
    pub fn advance(&mut self) -> (Option<Event>, Option<Grown>) {
        if self.is_over() {
            return (None, None);
        }
        self.frames = self.frames.saturating_add(1);
        self.frames_to_row = self.frames_to_row.saturating_sub(1);
        let event = self.game.advance();
        let is_empty = self.game.verdict() == Some(Verdict::Won);
        if is_empty && event.is_some() {
            self.game.award(EMPTIED_BONUS);
            self.frames_to_row = BREATHER;
        }
        if self.frames_to_row > 0 || self.game.in_the_air().is_some() || self.is_over() {
            return (event, None);
        }
        self.rows = self.rows.saturating_add(1);
        self.wait = (self.wait - self.wait / 32).max(SHORTEST_WAIT);
        self.frames_to_row = self.wait;
        (event, Some(self.grow(if is_empty { FRESH_ROWS } else { 1 })))
    }

    /// Adds rows to the start. They come from soil of their own, so that later rows stay the same for both sides.
    pub(super) fn handicap(&mut self, rows: u8) {
        let soil = core::mem::replace(&mut self.soil, Rng::new(!u32::from(self.number)));
        self.grow(rows);
        self.soil = soil;
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    fn grow(&mut self, rows: u8) -> Grown {
        let kinds = self.kinds();
        for _ in 0..rows {
            // Each deal starts on its own kinds.
            let first = usize::from(self.number) % Fruit::ALL.len();
            let row: [Fruit; MAX_WIDTH] = core::array::from_fn(|_| {
                let kind = first + self.soil.below(kinds);
                Fruit::ALL[kind.checked_sub(Fruit::ALL.len()).unwrap_or(kind)]
            });
            self.game.push_row(&row);
        }
        Grown { rows, eaten: self.game.refresh_hand() }
    }
}
