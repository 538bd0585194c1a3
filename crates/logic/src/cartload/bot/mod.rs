//! A program that plays. It sees the cart, the falling figure and the next, and presses buttons as a thumb could.

mod load;
mod search;

use core::mem;

pub use load::Weights;
use search::{Place, Search};

use super::{Falling, FigureSet, Game, Input};

/// Two turns reach any side. The rest are for turns that a crate was in the way of.
const MOST_TURNS: u8 = 4;

/// How a bot chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Whether it tries the next figure on top of each place for this one.
    pub looks_ahead: bool,
    /// What it finds good and bad in a load.
    pub weights: Weights,
}

impl Style {
    /// The default: tidy, and with an eye on the next figure.
    pub const CAREFUL: Self = Self { looks_ahead: true, weights: Weights::TIDY };
}

/// Call [`Bot::think`] and [`Bot::press`] before every step of the game, or [`Bot::play`] for both.
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    /// For the falling figure.
    search: Option<Search>,
    turns: u8,
    /// Every press is followed by a frame with the buttons up.
    has_pressed: bool,
}

impl Default for Bot {
    fn default() -> Self {
        Self::new(Style::CAREFUL)
    }
}

impl Bot {
    /// It keeps its thoughts between frames, so each game needs its own.
    pub fn new(style: Style) -> Self {
        Self { style, search: None, turns: 0, has_pressed: false }
    }

    /// Thinks for as long as it takes, and gives this frame's input.
    pub fn play(&mut self, set: &FigureSet, game: &Game) -> Input {
        self.think(set, game, u32::MAX);
        self.press(game)
    }

    /// Tries at most `budget` more places for the falling figure, and says how many it tried.
    pub fn think(&mut self, set: &FigureSet, game: &Game, budget: u32) -> u32 {
        game.falling().map_or(0, |falling| self.think_about(set, game, falling, budget))
    }

    /// The same for any figure, such as the one that setting aside would bring in.
    pub fn think_about(&mut self, set: &FigureSet, game: &Game, falling: &Falling, budget: u32) -> u32 {
        let next = self.style.looks_ahead.then(|| game.next());
        let search = self.search.get_or_insert_with(|| Search::new(set, game.cart(), falling, next));
        search.advance(&self.style.weights, budget)
    }

    /// What its choice costs, once it has finished thinking.
    pub fn cost(&self) -> Option<i32> {
        self.search.as_ref().and_then(Search::cost)
    }

    /// This frame's input, which is nothing until it has finished thinking.
    pub fn press(&mut self, game: &Game) -> Input {
        let must_let_go = mem::take(&mut self.has_pressed);
        if game.falling().is_none() {
            (self.search, self.turns) = (None, 0);
        }
        let input = if must_let_go { Input::default() } else { self.next_press(game) };
        self.has_pressed = input != Input::default();
        input
    }

    /// The next press towards its choice, for a caller that keeps its own pace.
    pub fn next_press(&mut self, game: &Game) -> Input {
        match (game.falling(), self.search.as_ref().and_then(Search::choice)) {
            (Some(falling), Some(place)) => self.steer(game, falling, place),
            _ => Input::default(),
        }
    }

    fn steer(&mut self, game: &Game, falling: &Falling, place: Place) -> Input {
        let quarters = place.quarters.wrapping_sub(falling.quarters()) % 4;
        if quarters != 0 && self.turns < MOST_TURNS {
            self.turns += 1;
            return Input { turn: if quarters == 3 { -1 } else { 1 }, ..Input::default() };
        }
        let (column, row) = falling.corner();
        let shift = (place.column - column).signum();
        if shift != 0 && game.cart().has_room(falling.shape(), column + shift, row) {
            Input { shift: shift as i8, ..Input::default() }
        } else {
            Input { hard_drop: true, ..Input::default() }
        }
    }
}
