//! The tables of best scores. One game has one entry, and so has one level in a table of many.

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{ModeId, Profile};
use crate::TOP_SCORE;
use crate::level::LevelId;
use crate::save::{Initials, PLACES};

/// Which of a mode's tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableId {
    /// The mode's own number for a pace, a size of vat or the like.
    pub variant: u16,
    /// Where each level has tables of its own.
    pub level: Option<LevelId>,
    /// Its scores are times in frames, of which less is better.
    pub is_timed: bool,
}

impl TableId {
    /// A table of points that serves all of its mode's levels.
    pub const fn points(variant: u16) -> Self {
        Self { variant, level: None, is_timed: false }
    }

    pub(super) fn beats(self, score: u32, other: u32) -> bool {
        if self.is_timed { score < other } else { score > other }
    }
}

bitflags::bitflags! {
    /// How a game differed from the usual one.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct Marks: u8 {
        /// A bough that never sinks.
        const GENTLE = 1;
        /// At least one hint was taken.
        const HINTED = 2;
        /// It began above the first level.
        const HEAD_START = 4;
    }
}

/// What a player would choose to be dealt the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DealName {
    /// A deal of Cartload.
    Numbered(u16),
    /// This and the next are the mixes of Cider Press.
    Clearable(u16),
    /// A plain shuffle.
    Random(u16),
}

impl fmt::Display for DealName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "Deal {number}"),
            Self::Clearable(number) => write!(f, "Clearable {number}"),
            Self::Random(number) => write!(f, "Random {number}"),
        }
    }
}

/// What may have only one score in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    /// Format 1 did not say.
    Unknown,
    /// By its serial number in its mode.
    Game(u32),
    /// In a table that serves many levels.
    Level(LevelId),
}

/// One line of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Points, or frames in a [timed](TableId::is_timed) table.
    pub value: u32,
    /// Those that were used last, until it is [signed](Profile::sign).
    pub initials: Initials,
    /// Help and head starts, which are shown beside it.
    pub marks: Marks,
    /// A better score of the same owner takes its place.
    pub owner: Owner,
    /// Nothing for a deal that was left to chance.
    pub deal: Option<DealName>,
}

/// The best [`PLACES`] scores of one contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// Among its mode's tables.
    pub id: TableId,
    /// The best first. Of equal scores, the earlier stays ahead.
    pub scores: Vec<Score, PLACES>,
}

/// Where a score stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// Whose table it is.
    pub mode: ModeId,
    /// Among that mode's tables.
    pub table: TableId,
    /// From 0.
    pub index: usize,
}

impl Table {
    /// Gives the score's rank from 0, unless it is too low or its owner has done as well before.
    fn enter(&mut self, new: Score) -> Option<usize> {
        let is_level = matches!(new.owner, Owner::Level(_));
        let is_ours = |old: &Score| old.owner == new.owner;
        // An equal score of unknown owner is most likely from this level.
        let is_likely_ours = |old: &Score| is_level && old.owner == Owner::Unknown && old.value == new.value;
        if let Some(rank) =
            self.scores.iter().position(is_ours).or(self.scores.iter().position(is_likely_ours))
        {
            let old = self.scores[rank];
            let had_less_help = old.marks != new.marks && old.marks.contains(new.marks);
            if old.value == new.value && had_less_help {
                self.scores[rank] = new;
                return Some(rank);
            } else if !self.id.beats(new.value, old.value) {
                // A game that comes to the same end again may be signed again. A level may have had another player.
                return (old.value == new.value && !is_level).then_some(rank);
            }
            self.scores.remove(rank);
        }
        let rank = self.scores.iter().take_while(|old| !self.id.beats(new.value, old.value)).count();
        if rank == PLACES {
            return None;
        }
        self.scores.truncate(PLACES - 1);
        self.scores.insert(rank, new).ok().map(|()| rank)
    }
}

impl Profile {
    /// The best first.
    pub fn scores(&self, mode: ModeId, table: TableId) -> &[Score] {
        let found = self.standing(mode).and_then(|standing| standing.tables.iter().find(|it| it.id == table));
        found.map_or(&[], |table| &table.scores)
    }

    /// The one that stands there now.
    pub fn score_at(&self, rank: Rank) -> Option<&Score> {
        self.scores(rank.mode, rank.table).get(rank.index)
    }

    /// Enters a score under the initials that were last used, and gives its rank from 0, if it has one.
    pub fn enter_score(
        &mut self,
        mode: ModeId,
        id: TableId,
        value: u32,
        marks: Marks,
        owner: Owner,
    ) -> Option<usize> {
        self.enter(mode, id, Score { value, initials: self.choices.initials, marks, owner, deal: None })
    }

    pub(crate) fn enter(&mut self, mode: ModeId, id: TableId, score: Score) -> Option<usize> {
        if !(1..=TOP_SCORE).contains(&score.value) {
            return None;
        }
        let mut table = Table { id, scores: self.scores(mode, id).iter().copied().collect() };
        let rank = table.enter(score)?;
        let tables = &mut self.mode_mut(mode).standing.edit().tables;
        match tables.iter_mut().find(|known| known.id == id) {
            Some(known) => *known = table,
            None => tables.push(table),
        }
        Some(rank)
    }

    /// Gives a score these initials, which later scores get too.
    pub fn sign(&mut self, Rank { mode, table: id, index }: Rank, initials: Initials) {
        self.choices.edit().initials = initials;
        let table = self.mode_mut(mode).standing.edit().tables.iter_mut().find(|table| table.id == id);
        if let Some(score) = table.and_then(|table| table.scores.get_mut(index)) {
            score.initials = initials;
        }
    }
}
