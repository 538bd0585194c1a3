//! Which numbered deals of Cider Press have been emptied.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::press::{Deal, Size};

/// One more than the highest number, so that no run leads from one series of deals into the next.
const SERIES_LENGTH: u32 = *Deal::NUMBERS.end() as u32 + 1;
/// One for each size, count of kinds and mix.
const SERIES: u32 = Size::ALL.len() as u32 * KINDS * 2;
const KINDS: u32 = (*Deal::KINDS.end() - *Deal::KINDS.start() + 1) as u32;

/// Deals of one series whose numbers follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    first: u32,
    length: u16,
}

impl Run {
    fn end(self) -> u32 {
        self.first + u32::from(self.length)
    }

    fn is_valid(self) -> bool {
        let number = self.first % SERIES_LENGTH;
        self.first < SERIES * SERIES_LENGTH
            && number > 0
            && (1..=SERIES_LENGTH - number).contains(&self.length.into())
    }
}

/// The run that grew last comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EmptiedDeals(Vec<Run>);

impl EmptiedDeals {
    /// This bounds the record. For one more, the shortest is forgotten, and of those the oldest.
    pub const MOST_RUNS: usize = 100;

    /// False for one that has been forgotten, or that the console does not offer.
    pub fn contains(&self, deal: Deal) -> bool {
        place_of(deal).is_some_and(|place| self.0.iter().any(|run| (run.first..run.end()).contains(&place)))
    }

    /// Of the deals that are remembered.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|run| u32::from(run.length)).sum()
    }

    /// A deal that the console does not offer is passed over.
    pub fn add(&mut self, deal: Deal) {
        let Some(place) = place_of(deal).filter(|_| !self.contains(deal)) else { return };
        let before = self.take(|run| run.end() == place);
        let after = self.take(|run| run.first == place + 1);
        if self.0.len() == Self::MOST_RUNS {
            let shortest = self.0.iter().map(|run| run.length).min();
            self.take(|run| Some(run.length) == shortest);
        }
        let (first, end) = (before.map_or(place, |run| run.first), after.map_or(place + 1, Run::end));
        self.0.push(Run { first, length: (end - first) as u16 });
    }

    fn take(&mut self, is_wanted: impl Fn(Run) -> bool) -> Option<Run> {
        let at = self.0.iter().position(|&run| is_wanted(run))?;
        Some(self.0.remove(at))
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.len() <= Self::MOST_RUNS && self.0.iter().all(|run| run.is_valid())
    }
}

/// Among all the deals that the console offers. The save holds these, so they never change.
fn place_of(deal: Deal) -> Option<u32> {
    let size = deal.size().filter(|_| deal.is_offered())? as u32;
    let series = (size * KINDS + u32::from(deal.kinds - Deal::KINDS.start())) * 2 + u32::from(deal.clearable);
    Some(series * SERIES_LENGTH + u32::from(deal.number))
}
