//! The best result in each level that has been won, by the level's identity.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{ModeId, Profile};
use crate::level::{LevelId, LevelList};
use crate::progress::OPEN_AHEAD;

/// The bests are spread over this many records, so that a win rewrites few of them.
pub(super) const BUCKETS: usize = 8;

pub(super) type Bucket = Vec<(LevelId, LevelBest)>;

pub(super) fn bucket_of(level: LevelId) -> usize {
    level.0 as usize % BUCKETS
}

/// Each field is the best of any win, so they need not come from the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelBest {
    /// From one to three.
    pub acorns: u8,
    /// Format 1 kept neither this nor the score.
    pub moves: Option<u16>,
    pub score: u32,
    /// Par was made without help.
    pub has_gold_leaf: bool,
}

impl LevelBest {
    fn best_of(self, other: Self) -> Self {
        Self {
            acorns: self.acorns.max(other.acorns),
            moves: self.moves.into_iter().chain(other.moves).min(),
            score: self.score.max(other.score),
            has_gold_leaf: self.has_gold_leaf || other.has_gold_leaf,
        }
    }
}

impl Profile {
    pub fn best(&self, level: LevelId) -> Option<LevelBest> {
        self.bests[bucket_of(level)].iter().find(|(id, _)| *id == level).map(|&(_, best)| best)
    }

    /// Of every level that has been won, whether this ROM has it or not.
    pub fn bests(&self) -> impl Iterator<Item = (LevelId, LevelBest)> {
        self.bests.iter().flat_map(|bucket| bucket.iter().copied())
    }

    /// A worse result takes nothing away.
    pub fn record_win(&mut self, level: LevelId, result: LevelBest) {
        let bucket = &mut self.bests[bucket_of(level)];
        match bucket.iter().position(|(id, _)| *id == level) {
            Some(at) => bucket.set(|bucket| &mut bucket[at].1, bucket[at].1.best_of(result)),
            None => bucket.edit().push((level, result)),
        }
    }

    pub fn has_won_any(&self, levels: LevelList) -> bool {
        levels.iter().any(|level| self.best(level.id).is_some())
    }

    pub fn progress(&self, mode: ModeId, levels: LevelList) -> ListProgress {
        let last_played = self.last_level(mode);
        ListProgress {
            acorns: levels.iter().map(|level| self.best(level.id).map_or(0, |best| best.acorns)).collect(),
            last_played: levels.iter().position(|level| Some(level.id) == last_played).unwrap_or(0),
        }
    }
}

/// How far the player has come through a list of levels, by their places in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListProgress {
    acorns: Vec<u8>,
    last_played: usize,
}

impl ListProgress {
    /// None until the level is won.
    pub fn acorns(&self, index: usize) -> u8 {
        self.acorns.get(index).copied().unwrap_or(0)
    }

    pub fn all_acorns(&self) -> u32 {
        self.acorns.iter().copied().map(u32::from).sum()
    }

    pub fn levels_won(&self) -> usize {
        self.acorns.iter().filter(|&&acorns| acorns > 0).count()
    }

    /// How many levels can be played, from the first. New levels in front of a won one do not lock it again.
    pub fn open(&self) -> usize {
        let mut not_won = (0..self.acorns.len()).filter(|&index| self.acorns[index] == 0);
        let past_last_win = self.acorns.iter().rposition(|&acorns| acorns > 0).map_or(0, |index| index + 1);
        not_won.nth(OPEN_AHEAD).unwrap_or(self.acorns.len()).max(past_last_win)
    }

    /// The level that was played last, or the one after it if that was just won.
    pub fn suggested(&self) -> usize {
        let last = self.last_played;
        last + usize::from(self.acorns(last) > 0 && self.acorns(last + 1) == 0)
    }
}
