//! A figure that hangs in the cart without falling, and how each press moves it.

use serde::{Deserialize, Serialize};

use super::Press;
use crate::cartload::{Cart, Falling, FigureSet, Shape};

/// A figure's turn, and the cell of the bottom left corner of its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    /// Clockwise, from 0 to 3.
    pub quarters: u8,
    /// From 0 at the left wall.
    pub column: u8,
    /// From 0 at the floor.
    pub row: u8,
}

impl Placement {
    /// Where the figure is now.
    pub fn of(falling: &Falling) -> Self {
        let (column, row) = falling.corner();
        Self { quarters: falling.quarters(), column: column as u8, row: row as u8 }
    }

    /// The figure there, if it has room.
    pub fn falling(self, set: &FigureSet, figure: u8, cart: &Cart) -> Option<Falling> {
        Falling::at(set, figure, self.quarters, (self.column.into(), self.row.into()), cart)
    }

    /// Whether the figure has the same cells in both, as one that looks alike in two turns may.
    pub(super) fn is_like(self, other: Self, set: &FigureSet, figure: usize) -> bool {
        let shape = |placement: Self| Shape::new(&set.figures[figure], placement.quarters);
        (self.column, self.row) == (other.column, other.row)
            && (self.quarters == other.quarters || shape(self).looks_like(&shape(other)))
    }
}

/// The figure in play. The solver moves it by the same presses as the game does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hoist {
    falling: Falling,
    /// The rows that turns have nudged it above the lowest that it has been.
    lifted: i32,
}

/// All that decides where a figure can go from here.
pub type Pose = (Placement, u8);

impl Hoist {
    /// At the top, if there is such a figure and it has room.
    pub fn appear(set: &FigureSet, figure: u8, cart: &Cart) -> Option<Self> {
        Falling::appear(set, figure, cart).map(|falling| Self { falling, lifted: 0 })
    }

    /// Where it hangs now.
    pub fn falling(&self) -> &Falling {
        &self.falling
    }

    /// Two hoists of one figure with the same pose answer every press alike.
    pub fn pose(&self) -> Pose {
        (Placement::of(&self.falling), self.lifted as u8)
    }

    /// Says whether the press was obeyed. A drop always is, and leaves the figure where it will settle.
    pub fn obey(&mut self, press: Press, set: &FigureSet, cart: &Cart) -> bool {
        let rise = match press {
            Press::Clockwise => self.falling.turn(set, cart, 1, self.headroom()),
            Press::Anticlockwise => self.falling.turn(set, cart, -1, self.headroom()),
            Press::Left => self.shift(cart, -1, 0),
            Press::Right => self.shift(cart, 1, 0),
            Press::Lower => self.shift(cart, 0, -1),
            Press::Drop => self.shift(cart, 0, -self.falling.rows_to_fall(cart)),
        };
        self.lifted = (self.lifted + rise.unwrap_or(0)).max(0);
        rise.is_some()
    }

    fn shift(&mut self, cart: &Cart, right: i32, up: i32) -> Option<i32> {
        self.falling.shift(cart, right, up).then_some(up)
    }

    /// As in Cartload: enough to stand on end, and too little to climb the load.
    fn headroom(&self) -> i32 {
        let shape = self.falling.shape();
        shape.width().max(shape.height()) - self.lifted
    }
}
