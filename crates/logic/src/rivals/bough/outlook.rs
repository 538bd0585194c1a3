//! What a rival sees on the screen.

use crate::bough::Game;
use crate::bough::basket::{Basket, BasketGame};
use crate::bough::duel::{Duel, MOST_LANDING, Side};

/// With this many rows to spare and nothing waiting, a rival can afford to save up.
const SAFE_ROWS: i32 = 3;
/// A board is low with no more rows to spare than this, once what waits for it has landed.
const LOW_ROWS: i32 = 1;

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    ours: &'a Side,
    /// A player of the Plain rules does not look.
    theirs: Option<&'a Side>,
    has_changed: bool,
}

impl<'a> Outlook<'a> {
    pub fn new(duel: &'a Duel, side: usize, knows_baskets: bool) -> Self {
        let theirs = knows_baskets.then(|| duel.side(1 - side));
        Self { ours: duel.side(side), theirs, has_changed: duel.has_changed() }
    }

    pub fn game(self) -> &'a Game {
        self.ours.game()
    }

    pub fn basket_game(self) -> &'a BasketGame {
        self.ours.basket_game()
    }

    pub fn basket(self) -> Option<&'a Basket> {
        self.theirs.and(self.basket_game().basket())
    }

    /// The other board is low, so this is the time to attack.
    pub fn is_pressing(self) -> bool {
        self.theirs.is_some_and(is_low)
    }

    /// A frame in which a board changes is busy enough without a rival's thought.
    pub fn is_distracted(self) -> bool {
        self.theirs.is_some() && self.has_changed
    }

    pub fn is_pressed(self) -> bool {
        is_low(self.ours)
    }

    pub fn can_save_up(self) -> bool {
        self.ours.waiting().is_empty() && self.game().rows_to_spare() >= SAFE_ROWS && !self.is_pressing()
    }
}

fn is_low(side: &Side) -> bool {
    side.game().rows_to_spare() - (side.waiting().len() / (MOST_LANDING / 2)) as i32 <= LOW_ROWS
}
