//! Turns a deal into a game, a frame's worth at a time.

use super::position::{Line, Origin};
use super::unpress::Unpresser;
use super::{Deal, Game, Vat};
use crate::{Fruit, Rng};

const COLUMNS_PER_STEP: usize = 7;

/// A [`Deal`] on its way to being a [`Game`].
#[derive(Clone)]
pub struct Dealer {
    deal: Deal,
    rng: Rng,
    /// Decides where each fruit goes, unless the deal is a plain shuffle.
    plan: Option<Unpresser>,
    vat: Vat,
    columns_poured: usize,
    solution: Line,
    /// How many of each kind a shuffle has still to give.
    bag: [u8; Fruit::ALL.len()],
}

impl Dealer {
    /// Every deal that the console offers is ready within this many steps.
    pub const MAX_STEPS: usize = 45;

    /// # Panics
    /// If the deal is not [valid](Deal::is_valid).
    pub fn new(deal: Deal) -> Self {
        assert!(deal.is_valid());
        Self {
            deal,
            rng: deal.rng(),
            plan: deal.clearable.then(|| Unpresser::new(deal)),
            vat: Vat::empty(deal.columns.into(), deal.rows.into()),
            columns_poured: 0,
            solution: Line::new(),
            bag: Default::default(),
        }
    }

    /// Call it once a frame until it gives the game.
    pub fn step(&mut self) -> Option<Game> {
        match &mut self.plan {
            Some(plan) if !plan.is_full() => plan.work(&mut self.rng),
            _ if self.columns_poured < self.vat.columns() => self.pour(),
            _ if self.vat.has_move() => {
                let mut game = Game::new(self.deal, self.vat);
                game.solution.clone_from(&self.solution);
                return Some(game);
            }
            // A shuffle that is over before it starts is made again.
            _ => (self.vat, self.columns_poured) = (Vat::empty(self.vat.columns(), self.vat.rows()), 0),
        }
        None
    }

    /// Does all the steps at once.
    pub fn finish(mut self) -> Game {
        loop {
            if let Some(game) = self.step() {
                return game;
            }
        }
    }

    fn pour(&mut self) {
        for column in (self.columns_poured..self.vat.columns()).take(COLUMNS_PER_STEP) {
            self.pour_planned(column);
            self.pour_shuffled(column);
            self.columns_poured += 1;
        }
    }

    fn pour_planned(&mut self, column: usize) {
        let Some(plan) = &self.plan else { return };
        // The plan has no more groups than a line has room for.
        _ = self.solution.resize_default(plan.groups());
        self.vat.fill_column(column, |row| {
            let (fruit, turn) = plan.fruit_and_turn(column, row);
            self.solution[turn] = Origin { column: column as u8, row: row as u8 };
            fruit
        });
    }

    /// Draws from a bag with equal shares, so that every kind is used.
    fn pour_shuffled(&mut self, column: usize) {
        if self.plan.is_some() {
            return;
        }
        if column == 0 {
            let kinds = (0..usize::from(self.deal.kinds)).cycle();
            kinds.take(self.deal.cells()).for_each(|kind| self.bag[kind] += 1);
        }
        let in_bag = self.deal.cells() - self.vat.left();
        self.vat.fill_column(column, |row| {
            let (mut drawn, mut kind) = (self.rng.below(in_bag - row), 0);
            while let Some(rest) = drawn.checked_sub(self.bag[kind].into()) {
                (drawn, kind) = (rest, kind + 1);
            }
            self.bag[kind] -= 1;
            Fruit::ALL[kind]
        });
    }
}
