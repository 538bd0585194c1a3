//! The search for a figure's best place, which can stop after any place and go on in a later frame.

use heapless::Vec;

use super::load::{Load, Stamp, Weights};
use crate::cartload::{Cart, Falling, Figure, FigureSet, Shape};

/// The cost of leaving the next figure nowhere to go: more than that of any load.
const STUCK: i32 = i32::MAX / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub quarters: u8,
    /// Of the corner of the figure's box.
    pub column: i32,
}

/// Goes through every column for each turn of a figure that looks different.
#[derive(Clone, Debug)]
struct Places {
    stamps: Vec<Stamp, 4>,
    stamp: usize,
    column: i32,
}

impl Places {
    /// For a figure that starts at the top, with its centre in this column.
    fn new(figure: &Figure, cart: &Cart, centre: i32) -> Self {
        let upright = Shape::new(figure, 0);
        let pivot = centre + upright.left() + upright.pivot().0;
        let mut stamps = Vec::<Stamp, 4>::new();
        // Those that take the fewest presses come first.
        for quarters in [0, 1, 3, 2] {
            let stamp = Stamp::new(&Shape::new(figure, quarters), quarters, cart, pivot);
            let stamp = stamp.filter(|stamp| !stamps.iter().any(|other| other.looks_like(stamp)));
            stamps.extend(stamp);
        }
        Self { stamps, stamp: 0, column: 0 }
    }

    fn is_finished(&self) -> bool {
        self.stamp == self.stamps.len()
    }

    /// Tries one more place. Nothing if the figure cannot get there.
    fn try_next(&mut self, load: &Load, weights: &Weights) -> Option<Move> {
        let (stamp, column) = (&self.stamps[self.stamp], self.column);
        (self.stamp, self.column) =
            if column < stamp.last_column { (self.stamp, column + 1) } else { (self.stamp + 1, 0) };
        let row = load.landing(stamp, column)?;
        let mut load = load.clone();
        let cost = load.settle(stamp, column, row, weights);
        Some(Move { place: Place { quarters: stamp.quarters, column }, load, cost })
    }
}

/// A place, and what settling there leaves and costs.
#[derive(Clone, Debug)]
struct Move {
    place: Place,
    load: Load,
    cost: i32,
}

#[derive(Clone, Debug)]
pub struct Search {
    load: Load,
    places: Places,
    /// The next figure's places, if it looks ahead.
    next_places: Option<Places>,
    /// The move on top of which those are being tried.
    first_move: Option<Move>,
    best: Best,
}

#[derive(Clone, Debug)]
struct Best {
    place: Place,
    cost: i32,
}

impl Best {
    fn offer(&mut self, place: Place, cost: i32) {
        if cost < self.cost {
            *self = Self { place, cost };
        }
    }
}

impl Search {
    pub fn new(set: &FigureSet, cart: &Cart, falling: &Falling, next: Option<u8>) -> Self {
        let places = |figure: u8| Places::new(&set.figures[usize::from(figure)], cart, set.middle_column());
        Self {
            load: Load::of(cart),
            places: places(falling.figure()),
            next_places: next.map(places),
            first_move: None,
            best: Best {
                place: Place { quarters: falling.quarters(), column: falling.corner().0 },
                cost: i32::MAX,
            },
        }
    }

    /// The best place, once all have been tried.
    pub fn choice(&self) -> Option<Place> {
        (self.places.is_finished() && self.first_move.is_none()).then_some(self.best.place)
    }

    /// That of the best place, once all have been tried.
    pub fn cost(&self) -> Option<i32> {
        self.choice().map(|_| self.best.cost)
    }

    /// Tries at most `budget` places, and says how many.
    pub fn advance(&mut self, weights: &Weights, budget: u32) -> u32 {
        let mut tried = 0;
        while tried < budget && self.choice().is_none() {
            self.try_one(weights);
            tried += 1;
        }
        tried
    }

    fn try_one(&mut self, weights: &Weights) {
        if let (Some(first), Some(next_places)) = (&self.first_move, &mut self.next_places) {
            if let Some(second) = next_places.try_next(&first.load, weights) {
                self.best.offer(first.place, first.cost + second.cost + second.load.untidiness(weights));
            }
            if next_places.is_finished() {
                self.first_move = None;
            }
        } else if let Some(first) = self.places.try_next(&self.load, weights) {
            match &mut self.next_places {
                Some(next_places) if !next_places.stamps.is_empty() => {
                    (next_places.stamp, next_places.column) = (0, 0);
                    self.best.offer(first.place, STUCK + first.cost);
                    self.first_move = Some(first);
                }
                _ => self.best.offer(first.place, first.cost + first.load.untidiness(weights)),
            }
        }
    }
}
