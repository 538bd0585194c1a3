//! The best result in each level that has been won, by the level's identity.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{ModeId, Profile};
use crate::level::{LevelId, LevelList};
use crate::progress::OPEN_AHEAD;

/// The bests are spread over this many records, so that a win rewrites few of them.
pub(super) const BUCKETS: usize = 8;

/// In the order of the identities, since the map asks for some 200 in one frame. A save may have them in any.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<(LevelId, LevelBest)>")]
pub(super) struct Bucket(Vec<(LevelId, LevelBest)>);

impl From<Vec<(LevelId, LevelBest)>> for Bucket {
    fn from(bests: Vec<(LevelId, LevelBest)>) -> Self {
        let mut bucket = Self(Vec::with_capacity(bests.len()));
        bests.into_iter().for_each(|(level, best)| bucket.set(level, best));
        bucket
    }
}

impl Bucket {
    pub(super) fn is_valid(&self) -> bool {
        self.0.iter().all(|(_, best)| (1..=3).contains(&best.acorns))
    }

    fn place_of(&self, level: LevelId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&level, |&(id, _)| id)
    }

    pub(super) fn set(&mut self, level: LevelId, best: LevelBest) {
        match self.place_of(level) {
            Ok(at) => self.0[at].1 = best,
            Err(at) => self.0.insert(at, (level, best)),
        }
    }
}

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
    /// Zero for a win that format 1 kept.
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
    /// Nothing until the level has been won.
    pub fn best(&self, level: LevelId) -> Option<LevelBest> {
        let bucket = &self.bests[bucket_of(level)];
        bucket.place_of(level).ok().map(|at| bucket.0[at].1)
    }

    /// Of every level that has been won, whether this ROM has it or not.
    pub fn bests(&self) -> impl Iterator<Item = (LevelId, LevelBest)> {
        self.bests.iter().flat_map(|bucket| bucket.0.iter().copied())
    }

    /// A worse result takes nothing away.
    pub fn record_win(&mut self, level: LevelId, result: LevelBest) {
        let old = self.best(level);
        let best = old.map_or(result, |old| old.best_of(result));
        if old != Some(best) {
            self.bests[bucket_of(level)].edit().set(level, best);
        }
    }

    /// Whether any level of this list has a best.
    pub fn has_won_any(&self, levels: LevelList) -> bool {
        levels.ids().any(|id| self.best(id).is_some())
    }

    /// A look at a mode's list. Later wins do not change it.
    pub fn progress(&self, mode: ModeId, levels: LevelList) -> ListProgress {
        let last_played = self.last_level(mode);
        ListProgress {
            acorns: levels.ids().map(|id| self.best(id).map_or(0, |best| best.acorns)).collect(),
            last_played: levels.ids().position(|id| Some(id) == last_played).unwrap_or(0),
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

    /// Of this list alone.
    pub fn all_acorns(&self) -> u32 {
        self.acorns.iter().copied().map(u32::from).sum()
    }

    /// With any number of acorns.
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
