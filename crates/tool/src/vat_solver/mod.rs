//! Finds a high score for a vat, by beam searches under several plans.
//!
//! Every plan gets a short search, and the most hopeful get longer ones. Then the best game is searched again from
//! points along its way. Work is counted in positions and not in time, so the answer is the same on every machine.

mod beam;
mod mask;
mod plan;
mod pool;
mod position;
mod survey;
mod weights;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use logic::press::Vat;

use beam::{Found, Line};
use mask::Cell;
use plan::Plan;
use position::{Position, worth};
use weights::TEMPERS;

/// How many plans take part in each round, and the percentage of the budget that they share.
const ROUNDS: [(usize, usize); 3] = [(usize::MAX, 8), (3, 24), (1, 42)];
/// The percentage of the best game's fruit that each later search keeps pressed, and the percentage of the budget
/// that each temper gets for it.
const REVISIONS: [(usize, usize); 3] = [(15, 6), (30, 5), (50, 2)];

/// The moves of a whole game, as `(column, row)`. It weighs about `budget` positions, or fewer if it has seen them
/// all, and tells `on_weighed` of each batch.
pub fn solve(vat: &Vat, budget: usize, on_weighed: impl Fn(usize)) -> Vec<(usize, usize)> {
    let start = Position::new(vat);
    if !start.bonds().has_move() {
        return Vec::new();
    }
    let best = Line { cells: Vec::new(), score: i32::MIN };
    let mut solver = Solver { start, budget, on_weighed, best, best_saved_kind: 0 };
    if solver.try_plans().is_continue() {
        solver.revise();
    }
    solver.best.cells.into_iter().map(Cell::place).collect()
}

struct Solver<F> {
    start: Position,
    budget: usize,
    on_weighed: F,
    best: Line,
    best_saved_kind: usize,
}

impl<F: Fn(usize)> Solver<F> {
    /// Breaks off if a search proves its game the best.
    fn try_plans(&mut self) -> ControlFlow<()> {
        let plans = (0..self.start.counts().len()).flat_map(|kind| self.plans_saving(kind));
        let mut ranking: Vec<_> = plans.map(|plan| (plan, 0)).collect();
        for (plans, share) in ROUNDS {
            ranking.truncate(plans);
            let budget = self.budget / 100 * share / ranking.len();
            for (plan, score) in &mut ranking {
                let Found { line, is_best } = beam::search(&self.start, plan, budget, &self.on_weighed);
                *score = line.score.max(*score);
                self.offer(line, plan);
                if is_best {
                    return ControlFlow::Break(());
                }
            }
            // A short search often fails to gather a kind, so the size of the prize counts too.
            ranking
                .sort_by_key(|(plan, score)| Reverse(score + worth(self.start.counts()[plan.saved_kind()])));
        }
        ControlFlow::Continue(())
    }

    /// With less of the game ahead, the same work buys a wider beam.
    fn revise(&mut self) {
        for (pressed, share) in REVISIONS {
            for plan in self.plans_saving(self.best_saved_kind) {
                let (mut cells, position) = self.opening(self.start.left() * (100 - pressed) / 100);
                let ending = beam::search(&position, &plan, self.budget / 100 * share, &self.on_weighed).line;
                cells.extend(ending.cells);
                self.offer(Line { cells, score: ending.score }, &plan);
            }
        }
    }

    /// The best game's moves until no more than `most_left` fruit are left, but never its last, and where they lead.
    fn opening(&self, most_left: usize) -> (Vec<Cell>, Position) {
        let (mut cells, mut position) = (Vec::new(), self.start.clone());
        while position.left() > most_left && cells.len() + 1 < self.best.cells.len() {
            let cell = self.best.cells[cells.len()];
            position = position.after(cell);
            cells.push(cell);
        }
        (cells, position)
    }

    fn plans_saving(&self, kind: usize) -> [Plan; TEMPERS.len()] {
        TEMPERS.each_ref().map(|temper| Plan::new(&self.start, kind, temper))
    }

    fn offer(&mut self, line: Line, plan: &Plan) {
        if line.score > self.best.score {
            (self.best, self.best_saved_kind) = (line, plan.saved_kind());
        }
    }
}
