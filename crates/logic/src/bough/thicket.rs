//! Overgrowth with a basket, and a year that turns.

use serde::{Deserialize, Serialize};

use super::basket::{Basket, BasketGame, Controls, Handling, ShotEvent};
use super::growth::{FRESH_ROWS, Growth};
use super::overgrowth::WIDTH;
use super::year::Year;
use super::{Board, Calendar, Game, Grown, Omen, Overgrowth, Pace};
use crate::{Character, Verdict};

/// Without a basket it plays just as an [`Overgrowth`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Thicket {
    game: BasketGame,
    growth: Growth,
    /// Without one, its rows and its clock are those of an [`Overgrowth`].
    year: Option<Year>,
}

impl From<Overgrowth> for Thicket {
    fn from(Overgrowth { game, growth }: Overgrowth) -> Self {
        Self { game: BasketGame::plain(game), growth, year: None }
    }
}

impl Thicket {
    /// With levels, seasons, events and pruning.
    pub fn new(pace: Pace, number: u16, character: Character) -> Self {
        let ((growth, deal), mut year) = (Growth::new(pace, number), Year::default());
        let mut game = Game::unending(Board::new(WIDTH).expect("a width from 8 to 12"), deal);
        year.grow(&mut game, Calendar { pace, number }, 0, FRESH_ROWS);
        Self { game: BasketGame::new(game, Basket::new(character), None), growth, year: Some(year) }
    }

    /// The same rows at the same times.
    pub fn with_basket(Overgrowth { game, growth }: Overgrowth, basket: Basket) -> Self {
        Self { game: BasketGame::new(game, basket, None), growth, year: None }
    }

    /// The same board and clock, to go on by the Plain rules.
    pub fn without_basket(&self) -> Overgrowth {
        Overgrowth { game: self.game().clone(), growth: self.growth.clone() }
    }

    /// By the Plain rules it has no basket.
    pub fn basket_game(&self) -> &BasketGame {
        &self.game
    }

    pub(crate) fn basket_game_mut(&mut self) -> &mut BasketGame {
        &mut self.game
    }

    /// Its verdict is a win while the board is empty, so ask [`Self::is_over`].
    pub fn game(&self) -> &Game {
        self.game.game()
    }

    /// The one that it began with.
    pub fn pace(&self) -> Pace {
        self.growth.pace
    }

    /// The deal's.
    pub fn number(&self) -> u16 {
        self.growth.number
    }

    /// Those that have been played.
    pub fn frames(&self) -> u32 {
        self.growth.frames
    }

    /// Until the clock runs out. That brings no row while one is [held](Self::rows_held).
    pub fn frames_to_row(&self) -> u16 {
        self.growth.frames_to_row
    }

    /// The rows that the clock has brought.
    pub fn rows(&self) -> u16 {
        self.growth.rows
    }

    /// Nothing if it has no year.
    pub fn calendar(&self) -> Option<Calendar> {
        self.year.as_ref().map(|_| Calendar { pace: self.pace(), number: self.number() })
    }

    /// From 1. Nothing if it has no year.
    pub fn level(&self) -> Option<u16> {
        self.calendar().map(|_| Calendar::level(self.rows()))
    }

    /// What the next row brings.
    pub fn omen(&self) -> Option<Omen> {
        self.calendar()?.event(self.rows().saturating_add(1))
    }

    /// How many times the clock will run out without bringing a row.
    pub fn rows_held(&self) -> u8 {
        self.year.as_ref().map_or(0, |year| year.rows_held)
    }

    /// There is no winning.
    pub fn is_over(&self) -> bool {
        self.game().verdict() == Some(Verdict::Lost)
    }

    /// Whether play could lead to it. Ask this of one that comes from a save.
    pub fn is_valid(&self) -> bool {
        self.game().is_unending() && self.growth.is_valid() && self.year.as_ref().is_none_or(Year::is_valid)
    }

    /// As [`BasketGame::steer`].
    pub fn steer(&mut self, controls: Controls) -> Handling {
        self.game.steer(controls)
    }

    /// As [`Overgrowth::advance`].
    pub fn advance(&mut self) -> (Option<ShotEvent>, Option<Grown>) {
        if self.is_over() {
            return (None, None);
        }
        let (event, is_flying) = (self.game.advance(), self.game.is_flying());
        if let Some(year) = &mut self.year {
            year.hold_growth(&mut self.growth, self.game.game(), event.as_ref().and_then(ShotEvent::impact));
        }
        let due = self.growth.tick(self.game.game_mut(), event.is_some(), is_flying);
        (event, due.map(|rows| self.grow(rows)))
    }

    fn grow(&mut self, rows: u8) -> Grown {
        match self.calendar().zip(self.year.as_mut()) {
            Some((calendar, year)) => year.grow(self.game.game_mut(), calendar, self.growth.rows, rows),
            None => self.growth.grow(self.game.game_mut(), rows),
        }
    }
}
