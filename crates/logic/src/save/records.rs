//! The best-scores tables.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::TOP_SCORE;
use crate::cartload::Mode;

/// The places in each table.
pub const PLACES: usize = 3;
/// The figure sets whose scores there is sure to be room for.
pub const SCORED_SETS: usize = 10;
/// Enough for every vat, or for the other modes with [`SCORED_SETS`].
const MOST_TABLES: usize = 36;

/// Three letters, digits or spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    /// In the order in which they are offered. Share codes depend on it.
    pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

    /// Whether all three are in the [alphabet](Self::ALPHABET).
    pub fn is_possible(&self) -> bool {
        self.0.iter().all(|letter| Self::ALPHABET.contains(letter))
    }

    /// Always three characters, with any spaces.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"MED")
    }
}

/// What has a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contest {
    /// The score of one round.
    Seasons,
    /// One for each pace.
    Overgrowth {
        /// An index into [`Pace::ALL`](crate::bough::Pace::ALL).
        pace: u8,
    },
    /// The score of one riddle.
    Riddles,
    /// By [`FigureSet::mark`](crate::cartload::FigureSet::mark).
    Cartload {
        /// Rush's scores are times.
        mode: Mode,
        /// The mark of the figure set.
        set: u16,
    },
    /// One for each size of vat and number of kinds.
    Press {
        /// Of the vat.
        columns: u8,
        /// Of the vat.
        rows: u8,
        /// From 3 to 9.
        kinds: u8,
    },
}

impl Contest {
    /// Whether its scores are times in frames, of which less is better.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Cartload { mode: Mode::Rush, .. })
    }

    fn beats(self, score: u32, other: u32) -> bool {
        if self.is_timed() { score < other } else { score > other }
    }
}

/// One line of a table in format 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Points, or frames in a [timed](Contest::is_timed) contest.
    pub score: u32,
    /// Those that were used last, until it is [signed](Records::sign).
    pub initials: Initials,
    /// Made with a bough that never sinks.
    pub gentle: bool,
}

/// The tables of one slot. A contest has none until it has a score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    tables: Vec<(Contest, Vec<Best, PLACES>), MOST_TABLES>,
}

impl Records {
    pub(crate) fn tables(&self) -> impl Iterator<Item = (Contest, &[Best])> {
        self.tables.iter().map(|(contest, table)| (*contest, table.as_slice()))
    }

    /// The best first.
    pub fn table(&self, contest: Contest) -> &[Best] {
        self.tables.iter().find(|(known, _)| *known == contest).map_or(&[], |(_, table)| table)
    }

    /// The place, from 0, that a score would take. Of equal scores, the earlier stays ahead.
    pub fn place_for(&self, contest: Contest, score: u32) -> Option<usize> {
        let table = self.table(contest);
        let place = table.iter().take_while(|best| !contest.beats(score, best.score)).count();
        let has_table = !table.is_empty() || !self.tables.is_full();
        (place < PLACES && (1..=TOP_SCORE).contains(&score) && has_table).then_some(place)
    }

    /// Gives the place that it took, if any.
    pub fn enter(&mut self, contest: Contest, best: Best) -> Option<usize> {
        let place = self.place_for(contest, best.score)?;
        if self.table(contest).is_empty() {
            self.tables.push((contest, Vec::new())).ok()?;
        }
        let table = self.table_mut(contest)?;
        table.truncate(PLACES - 1);
        table.insert(place, best).ok().map(|()| place)
    }

    /// Gives the score in this place, from 0, these initials.
    pub fn sign(&mut self, contest: Contest, place: usize, initials: Initials) {
        if let Some(best) = self.table_mut(contest).and_then(|table| table.get_mut(place)) {
            best.initials = initials;
        }
    }

    fn table_mut(&mut self, contest: Contest) -> Option<&mut Vec<Best, PLACES>> {
        self.tables.iter_mut().find(|(known, _)| *known == contest).map(|(_, table)| table)
    }
}

impl Record for Records {
    fn is_possible(&self) -> bool {
        self.tables.iter().enumerate().all(|(index, (contest, table))| {
            !table.is_empty()
                && self.tables[..index].iter().all(|(earlier, _)| earlier != contest)
                && table.is_sorted_by(|ahead, behind| !contest.beats(behind.score, ahead.score))
                && table.iter().all(|best| best.score <= TOP_SCORE && best.initials.is_possible())
        })
    }
}
