//! Moves that wait for their turn in the beam. Each leaves as many fruit as the others.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::mask::Cell;
use super::position::Position;

/// A position that the beam has kept.
pub struct Node {
    pub position: Position,
    /// Its place in the beam's trail. The start has none.
    pub step: Option<u32>,
}

/// A move, and what is known of the position after it. That is made again if it is kept, as few are.
pub struct Candidate {
    pub parent: Arc<Node>,
    pub cell: Cell,
    pub promise: i32,
    pub fingerprint: u64,
}

#[derive(Default)]
pub struct Pool {
    candidates: Vec<Candidate>,
    /// The promise of the best candidate that has been dropped for lack of room.
    bar: Option<i32>,
}

impl Pool {
    pub fn admits(&self, promise: i32) -> bool {
        self.bar.is_none_or(|bar| promise > bar)
    }

    pub fn has_dropped_any(&self) -> bool {
        self.bar.is_some()
    }

    /// About `width` will be taken out, so it need not keep many more.
    pub fn add(&mut self, candidate: Candidate, width: usize) {
        self.candidates.push(candidate);
        if self.candidates.len() >= width * 4 {
            self.keep_best(width + width / 4);
        }
    }

    pub fn take_best(&mut self, width: usize) -> Vec<Candidate> {
        self.keep_best(width);
        std::mem::take(&mut self.candidates)
    }

    /// Of two ways to one position, the one with more points has more promise, and the other is no loss.
    fn keep_best(&mut self, count: usize) {
        self.candidates.sort_unstable_by_key(|candidate| (Reverse(candidate.promise), candidate.fingerprint));
        let mut seen = HashSet::with_capacity(self.candidates.len());
        self.candidates.retain(|candidate| seen.insert(candidate.fingerprint));
        self.bar = self.bar.max(self.candidates.get(count).map(|dropped| dropped.promise));
        self.candidates.truncate(count);
    }
}
