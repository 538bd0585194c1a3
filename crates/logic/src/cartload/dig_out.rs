//! Dig Out: rows of rubble, each with one gap, to be carted off against the clock.

use serde::{Deserialize, Serialize};

use super::side_by_side::Rubble;
use super::{Cart, Crate, FigureSet, Game, Settled, Shape};
use crate::Rng;

/// How much rubble there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// Ten rows.
    Shallow,
    /// Thirty rows.
    Deep,
}

impl Depth {
    /// In the order in which they are offered.
    pub const ALL: [Self; 2] = [Self::Shallow, Self::Deep];

    /// Of rubble, in all. A third of the cart holds it at a time.
    pub const fn rows(self) -> u8 {
        [10, 30][self as usize]
    }
}

/// The rubble's side of a game, which is otherwise an Endless one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DigOut {
    depth: Depth,
    /// The lowest rows of the cart are rubble: this many.
    in_cart: u8,
    /// Those that have yet to come up.
    buried: u8,
    /// That of the lowest row.
    gap: u8,
    gaps: Rng,
}

impl DigOut {
    /// For each row of rubble that has been carted off.
    pub const POINTS: u32 = 100;

    /// Fills the bottom of a new game's cart.
    pub(crate) fn new(game: &mut Game, depth: Depth, seed: u32) -> Self {
        let mut gaps = Rng::new(!seed);
        let gap = gaps.below(game.cart().columns()) as u8;
        let mut dig = Self { depth, in_cart: 0, buried: depth.rows(), gap, gaps };
        while dig.raise_row(game).is_some() {}
        dig
    }

    /// Whether a figure of the set can fill a gap of one crate.
    pub fn suits(set: &FigureSet) -> bool {
        let has_point = |shape: Shape| shape.blocks().filter(|&(_, y)| y == 0).count() == 1;
        set.figures.iter().any(|figure| (0..4).any(|quarters| has_point(Shape::new(figure, quarters))))
    }

    /// The one that it began with.
    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// Of rubble, in the cart or still to come up.
    pub fn rows_left(&self) -> u32 {
        u32::from(self.in_cart) + u32::from(self.buried)
    }

    /// Only rubble counts.
    pub fn score(&self) -> u32 {
        (u32::from(self.depth.rows()) - self.rows_left()) * Self::POINTS
    }

    /// Follows each step of `game`, and gives the row that came up in it.
    pub(crate) fn follow(&mut self, game: &mut Game, settled: Option<&Settled>) -> Option<Rubble> {
        if let Some(settled) = settled {
            self.in_cart -= settled.full_rows.iter().filter(|&row| row < self.in_cart.into()).count() as u8;
        }
        if self.rows_left() == 0 {
            game.win();
        }
        // One row at a time, in place of the next figure.
        let is_between_figures = game.falling().is_none() && !game.is_waiting() && game.verdict().is_none();
        is_between_figures.then(|| self.raise_row(game))?
    }

    /// No gap lies under the last, so no figure fills two by luck.
    fn raise_row(&mut self, game: &mut Game) -> Option<Rubble> {
        if self.buried == 0 || usize::from(self.in_cart) >= most_in_cart(game.cart()) {
            return None;
        }
        let columns = game.cart().columns();
        let gap = (usize::from(self.gap) + 1 + self.gaps.below(columns - 1)) % columns;
        game.push_rubble(1, gap);
        (self.gap, self.in_cart, self.buried) = (gap as u8, self.in_cart + 1, self.buried - 1);
        Some(Rubble { rows: 1, gap })
    }

    /// One that comes from a save, unless it cannot belong to this game.
    pub(crate) fn restored(self, game: &Game) -> Option<Self> {
        let cart = game.cart();
        let has_rubble = |row| (0..cart.columns()).any(|column| cart.get(column, row) == Some(Crate::Rubble));
        let is_in_place = (0..cart.rows()).all(|row| has_rubble(row) == (row < self.in_cart.into()));
        let is_possible = (1..=self.depth.rows().into()).contains(&self.rows_left())
            && usize::from(self.in_cart) <= most_in_cart(cart);
        (is_in_place && is_possible).then_some(self)
    }
}

/// The rest is left to work in.
fn most_in_cart(cart: &Cart) -> usize {
    cart.rows() / 3
}
