//! A way to play: gather one kind into a great group, press it, and then clear what is left.

use super::position::{Bonds, Position};
use super::survey::Survey;
use super::weights::Temper;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Gathering,
    /// Half of the saved kind has gone.
    Clearing,
}

impl Stage {
    pub const ALL: [Self; 2] = [Self::Gathering, Self::Clearing];
}

type Weights = [i32; Survey::LEN];

pub struct Plan {
    saved_kind: usize,
    saved_at_start: i32,
    /// By the count of fruit left.
    gathering: Vec<Weights>,
    clearing: Weights,
}

impl Plan {
    pub fn new(start: &Position, saved_kind: usize, temper: &Temper) -> Self {
        let (all, saved) = (start.left() as i32, start.counts()[saved_kind]);
        let (opening, gathered) = (temper.opening.numbers(), temper.gathered.numbers());
        let blend = |left: i32| {
            let (others, others_at_start) = ((left - saved).max(0), (all - saved).max(1));
            std::array::from_fn(|it| gathered[it] + (opening[it] - gathered[it]) * others / others_at_start)
        };
        let gathering = (0..=all).map(blend).collect();
        Self { saved_kind, saved_at_start: saved, gathering, clearing: temper.clearing.numbers() }
    }

    pub fn saved_kind(&self) -> usize {
        self.saved_kind
    }

    #[inline]
    pub fn stage(&self, position: &Position) -> Stage {
        if position.counts()[self.saved_kind] * 2 > self.saved_at_start {
            Stage::Gathering
        } else {
            Stage::Clearing
        }
    }

    /// Higher is better, among positions at one stage with as many fruit left.
    #[inline]
    pub fn promise(&self, position: &Position, bonds: &Bonds) -> i32 {
        let (saved_kind, weights) = match self.stage(position) {
            Stage::Gathering => (Some(self.saved_kind), &self.gathering[position.left()]),
            Stage::Clearing => (None, &self.clearing),
        };
        let numbers = Survey::of(position, bonds, saved_kind).numbers();
        numbers.into_iter().zip(weights).map(|(number, weight)| number * weight).sum()
    }
}
