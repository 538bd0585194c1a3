//! Survival: the bough stays put, and new rows push in from the top, ever sooner and in more kinds.

use serde::{Deserialize, Serialize};

use super::growth::{FRESH_ROWS, Growth};
use super::{Board, Event, Game, Grown, Input, LAST_DEAL, Pace, Steered};
use crate::{Rng, Verdict};

pub(super) const WIDTH: usize = 10;

/// The Plain rules. A [`Thicket`](super::Thicket) adds the basket to them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Overgrowth {
    pub(super) game: Game,
    pub(super) growth: Growth,
}

impl Overgrowth {
    /// On a board ten wide. A deal's `number` always brings the same rows.
    pub fn new(pace: Pace, number: u16) -> Self {
        Self::with_width(WIDTH, pace, number)
    }

    /// That of a deal, from 1 to [`LAST_DEAL`].
    pub fn any_number(chance: &mut Rng) -> u16 {
        chance.between(1, LAST_DEAL.into()) as u16
    }

    /// # Panics
    /// If no board has that width.
    pub fn with_width(width: usize, pace: Pace, number: u16) -> Self {
        let (mut growth, deal) = Growth::new(pace, number);
        let mut game = Game::unending(Board::new(width).expect("a width from 8 to 12"), deal);
        growth.grow(&mut game, FRESH_ROWS);
        Self { game, growth }
    }

    /// Its verdict is a win while the board is empty, so ask [`Self::is_over`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The one that it began with.
    pub fn pace(&self) -> Pace {
        self.growth.pace
    }

    /// The deal's.
    pub fn number(&self) -> u16 {
        self.growth.number
    }

    /// The rows that the clock has brought.
    pub fn rows(&self) -> u16 {
        self.growth.rows
    }

    /// Those that have been played.
    pub fn frames(&self) -> u32 {
        self.growth.frames
    }

    /// At zero, the row waits for the shot in the air.
    pub fn frames_to_row(&self) -> u16 {
        self.growth.frames_to_row
    }

    /// How many kinds the latest row was drawn from.
    pub fn kinds(&self) -> usize {
        self.growth.kinds()
    }

    /// There is no winning.
    pub fn is_over(&self) -> bool {
        self.game.verdict() == Some(Verdict::Lost)
    }

    /// Whether play could lead to it. Ask this of one that comes from a save.
    pub fn is_possible(&self) -> bool {
        self.game.is_unending() && self.growth.is_valid()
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
        let event = self.game.advance();
        let is_flying = self.game.in_the_air().is_some();
        let due = self.growth.tick(&mut self.game, event.is_some(), is_flying);
        (event, due.map(|rows| self.growth.grow(&mut self.game, rows)))
    }

    pub(super) fn handicap(&mut self, rows: u8) {
        self.growth.handicap(&mut self.game, rows);
    }

    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }
}
