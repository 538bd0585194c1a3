//! Overgrowth with a basket.

use serde::{Deserialize, Serialize};

use super::basket::{Basket, BasketGame, Controls, Handling, ShotEvent};
use super::growth::Growth;
use super::{Game, Grown, Overgrowth, Pace};
use crate::{Character, Verdict};

/// Without a basket it plays just as an [`Overgrowth`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Thicket {
    game: BasketGame,
    growth: Growth,
}

impl From<Overgrowth> for Thicket {
    fn from(Overgrowth { game, growth }: Overgrowth) -> Self {
        Self { game: BasketGame::plain(game), growth }
    }
}

impl Thicket {
    pub fn new(pace: Pace, number: u16, character: Character) -> Self {
        Self::with_basket(Overgrowth::new(pace, number), Basket::new(character))
    }

    /// The same rows at the same times.
    pub fn with_basket(Overgrowth { game, growth }: Overgrowth, basket: Basket) -> Self {
        Self { game: BasketGame::new(game, basket, None), growth }
    }

    /// The same board and clock, to go on by the Plain rules.
    pub fn without_basket(&self) -> Overgrowth {
        Overgrowth { game: self.game().clone(), growth: self.growth.clone() }
    }

    pub fn basket_game(&self) -> &BasketGame {
        &self.game
    }

    pub(crate) fn basket_game_mut(&mut self) -> &mut BasketGame {
        &mut self.game
    }

    pub fn game(&self) -> &Game {
        self.game.game()
    }

    pub fn pace(&self) -> Pace {
        self.growth.pace
    }

    pub fn number(&self) -> u16 {
        self.growth.number
    }

    pub fn frames(&self) -> u32 {
        self.growth.frames
    }

    pub fn frames_to_row(&self) -> u16 {
        self.growth.frames_to_row
    }

    pub fn is_over(&self) -> bool {
        self.game().verdict() == Some(Verdict::Lost)
    }

    pub fn is_valid(&self) -> bool {
        self.game().is_unending() && self.growth.is_valid()
    }

    pub fn steer(&mut self, controls: Controls) -> Handling {
        self.game.steer(controls)
    }

    /// As [`Overgrowth::advance`].
    pub fn advance(&mut self) -> (Option<ShotEvent>, Option<Grown>) {
        if self.is_over() {
            return (None, None);
        }
        let (event, is_flying) = (self.game.advance(), self.game.is_flying());
        let due = self.growth.tick(self.game.game_mut(), event.is_some(), is_flying);
        (event, due.map(|rows| self.growth.grow(self.game.game_mut(), rows)))
    }
}
