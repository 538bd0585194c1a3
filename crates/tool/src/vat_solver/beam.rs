//! One search under one plan.
//!
//! Positions compete only with others that have as many fruit left, and that are at the same stage of the plan.
//! Otherwise those that cash in early would crowd out those that are still gathering.

use std::sync::Arc;

use rayon::prelude::*;

use super::mask::Cell;
use super::plan::{Plan, Stage};
use super::pool::{Candidate, Node, Pool};
use super::position::Position;

/// Moves to the end of a game, and its score.
#[derive(Clone)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub score: i32,
}

pub struct Found {
    pub line: Line,
    /// No position was dropped, so no line scores more.
    pub is_best: bool,
}

/// Weighs about `budget` positions, and tells `on_weighed` of each batch. `start` must have a move.
pub fn search(start: &Position, plan: &Plan, mut budget: usize, on_weighed: &impl Fn(usize)) -> Found {
    let mut beam = Beam::new(start, plan);
    let mut moves_in_each = start.bonds().groups().count();
    let mut nodes = vec![Arc::new(Node { position: start.clone(), step: None })];
    for left in (1..=start.left()).rev() {
        // The beam widens towards the end, where a position has few moves.
        let width = (budget / left / moves_in_each / Stage::ALL.len()).max(1);
        nodes.extend(beam.select(left, width));
        if nodes.is_empty() {
            continue;
        }
        let weighed = beam.expand(&nodes, width);
        moves_in_each = (moves_in_each + weighed.div_ceil(nodes.len())) / 2;
        budget = budget.saturating_sub(weighed);
        on_weighed(weighed);
        nodes.clear();
    }
    beam.finish()
}

/// A move, and the one before it.
#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    previous: Option<u32>,
}

struct Ending {
    score: i32,
    last: Step,
}

/// What one position's moves lead to.
#[derive(Default)]
struct Expansion {
    /// Each with the count of fruit that it leaves, and its stage.
    candidates: Vec<(usize, Stage, Candidate)>,
    endings: Vec<Ending>,
    weighed: usize,
}

struct Beam<'a> {
    plan: &'a Plan,
    /// By the count of fruit left, and by stage.
    pools: Vec<[Pool; Stage::ALL.len()]>,
    /// The move to every position that was kept. The positions themselves go as soon as no candidate needs them.
    trail: Vec<Step>,
    best: Option<Ending>,
}

impl<'a> Beam<'a> {
    fn new(start: &Position, plan: &'a Plan) -> Self {
        let pools = (0..=start.left()).map(|_| Default::default()).collect();
        Self { plan, pools, trail: Vec::new(), best: None }
    }

    fn select(&mut self, left: usize, width: usize) -> Vec<Arc<Node>> {
        let kept: Vec<_> = self.pools[left].iter_mut().flat_map(|pool| pool.take_best(width)).collect();
        let first_step = self.trail.len();
        self.trail.extend(kept.iter().map(|kept| Step { cell: kept.cell, previous: kept.parent.step }));
        let node = |(index, Candidate { parent, cell, .. })| {
            Arc::new(Node { position: parent.position.after(cell), step: Some((first_step + index) as u32) })
        };
        kept.into_par_iter().enumerate().map(node).collect()
    }

    /// The threads only read the pools, and what they find is added in order, so their number changes nothing.
    fn expand(&mut self, nodes: &[Arc<Node>], width: usize) -> usize {
        const NODES_IN_TASK: usize = 16;
        let expansions: Vec<_> =
            nodes.par_chunks(NODES_IN_TASK).map(|nodes| self.weigh_moves(nodes)).collect();
        let mut total = 0;
        for Expansion { candidates, endings, weighed } in expansions {
            for (left, stage, candidate) in candidates {
                self.pools[left][stage as usize].add(candidate, width);
            }
            for ending in endings {
                if self.is_record(ending.score) {
                    self.best = Some(ending);
                }
            }
            total += weighed;
        }
        total
    }

    fn weigh_moves(&self, nodes: &[Arc<Node>]) -> Expansion {
        let mut expansion = Expansion::default();
        for node in nodes {
            for (cell, group) in node.position.bonds().groups() {
                expansion.weighed += 1;
                let next = node.position.without(cell, group);
                let bonds = next.bonds();
                if bonds.has_move() {
                    let (left, stage) = (next.left(), self.plan.stage(&next));
                    let promise = self.plan.promise(&next, &bonds);
                    if self.pools[left][stage as usize].admits(promise) {
                        let (parent, fingerprint) = (node.clone(), next.fingerprint());
                        expansion.candidates.push((
                            left,
                            stage,
                            Candidate { parent, cell, promise, fingerprint },
                        ));
                    }
                } else if self.is_record(next.score()) {
                    expansion
                        .endings
                        .push(Ending { score: next.score(), last: Step { cell, previous: node.step } });
                }
            }
        }
        expansion
    }

    fn is_record(&self, score: i32) -> bool {
        self.best.as_ref().is_none_or(|best| score > best.score)
    }

    fn finish(self) -> Found {
        let Ending { score, last } = self.best.expect("every game ends");
        let steps = std::iter::successors(Some(last), |step| Some(self.trail[step.previous? as usize]));
        let mut cells: Vec<_> = steps.map(|step| step.cell).collect();
        cells.reverse();
        Found {
            line: Line { cells, score },
            is_best: !self.pools.iter().flatten().any(Pool::has_dropped_any),
        }
    }
}
