//! A game as it is kept in a save. Nothing that is read becomes a [`Game`] unless it could have been played.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{CARTING_FRAMES, Game, Mode, RUSH_ROWS, Timers};
use crate::cartload::{Cart, Crate, Falling, FigureSet, MAX_COLUMNS, MAX_FIGURES, MAX_ROWS};
use crate::{Fruit, Rng, TOP_SCORE};

const RUBBLE: u8 = 10;

/// A [`Game`] without its set, packed for a save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspended {
    /// The [`FigureSet::mark`] of its set.
    pub set: u16,
    /// It can be read without restoring the game.
    pub mode: Mode,
    /// Rows from the floor to the highest crate, two cells to a byte, each row starting a byte.
    crates: Vec<u8, { MAX_COLUMNS * MAX_ROWS / 2 }>,
    deal: Rng,
    bag: Vec<u8, MAX_FIGURES>,
    /// The figure, its quarter turns, and its corner.
    falling: Option<(u8, u8, (u8, u8))>,
    timers: Timers,
    wait: u8,
    aside: Option<u8>,
    may_set_aside: bool,
    /// The level follows from it.
    pub score: u32,
    rows: u32,
    frames: u32,
}

impl Game {
    /// `set` is the one that it is played with.
    pub fn suspended(&self, set: &FigureSet) -> Suspended {
        let code = |column: usize, row: usize| match self.cart.get(column, row) {
            None => 0,
            Some(Crate::Of(fruit)) => 1 + fruit as u8,
            Some(Crate::Rubble) => RUBBLE,
        };
        let mut crates = Vec::new();
        for row in 0..self.cart.height() {
            crates.extend(
                (0..self.cart.columns().div_ceil(2))
                    .map(|pair| code(2 * pair, row) | code(2 * pair + 1, row) << 4),
            );
        }
        let falling = self.falling.as_ref().map(|falling| {
            let (column, row) = falling.corner();
            (falling.figure(), falling.quarters(), (column as u8, row as u8))
        });
        let &Self { mode, deal, timers, wait, aside, may_set_aside, score, rows, frames, .. } = self;
        let (set, bag) = (set.mark(), self.bag.clone());
        Suspended {
            set,
            mode,
            crates,
            deal,
            bag,
            falling,
            timers,
            wait,
            aside,
            may_set_aside,
            score,
            rows,
            frames,
        }
    }
}

impl Suspended {
    /// The game again, unless no play with this set leads to it.
    pub fn restore(&self, set: &FigureSet) -> Option<Game> {
        let &Self { mode, deal, timers, wait, aside, may_set_aside, score, rows, frames, .. } = self;
        let cart = self.cart(set)?;
        let falling = match self.falling {
            Some((figure, quarters, (column, row))) => {
                Some(Falling::at(set, figure, quarters, (column.into(), row.into()), &cart)?)
            }
            None => None,
        };
        let level = score.min(TOP_SCORE) / set.points_per_level + 1;
        let is_unfinished = match mode {
            Mode::Delivery => level <= set.levels.into(),
            Mode::Endless => true,
            Mode::Rush => rows < RUSH_ROWS,
        };
        let is_possible = self.set == set.mark()
            && is_unfinished
            && score <= TOP_SCORE
            && wait <= CARTING_FRAMES
            && timers.is_possible()
            && !self.bag.is_empty()
            && self.bag.iter().chain(&aside).all(|&figure| usize::from(figure) < set.figures.len());
        let bag = self.bag.clone();
        is_possible.then_some(Game {
            mode,
            cart,
            deal,
            bag,
            falling,
            timers,
            wait,
            aside,
            may_set_aside,
            score,
            rows,
            frames,
            level,
            verdict: None,
        })
    }

    fn cart(&self, set: &FigureSet) -> Option<Cart> {
        let mut cart = Cart::new(set.columns, set.rows);
        for (row, pairs) in self.crates.chunks(cart.columns().div_ceil(2)).enumerate() {
            for (column, code) in pairs.iter().flat_map(|pair| [pair & 15, pair >> 4]).enumerate() {
                let filling = match code {
                    0 => continue,
                    RUBBLE => Crate::Rubble,
                    code => Crate::Of(*Fruit::ALL.get(usize::from(code) - 1)?),
                };
                (column < cart.columns() && row < cart.rows()).then(|| cart.set(column, row, filling))?;
            }
        }
        (!cart.filled().contains(&cart.full_row())).then_some(cart)
    }
}
