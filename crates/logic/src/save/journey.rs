use serde::{Deserialize, Serialize};

use super::Record;
use crate::progress::Progress;
use crate::rivals::Rival;

/// How far the player has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    /// The acorns of its rounds, in the order of release 0.1.0.
    pub seasons: Progress,
    /// The acorns of each riddle.
    pub riddles: Progress,
    /// A bit for each lesson and scene that has been shown.
    pub lessons_seen: u64,
    /// How many rivals have been beaten, at Duel and at Side by side.
    pub rivals_beaten: [u8; 2],
}

impl Record for Journey {
    fn is_possible(&self) -> bool {
        self.seasons.is_possible()
            && self.riddles.is_possible()
            && self.rivals_beaten.iter().all(|&beaten| usize::from(beaten) <= Rival::ALL.len())
    }
}

/// What is counted over a cartridge's life. New ones go at the end, and into [`Tally::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    /// Those that have landed, in Bough.
    Shots,
    /// Pieces that were picked or burst.
    Picked,
    /// Pieces that fell.
    Windfall,
    /// Of one shot.
    LargestWindfall,
    /// Each win counts, also of a round that was won before.
    RoundsWon,
    /// Those of them with a bough that never sinks.
    RoundsWonGently,
    /// Those that have settled in a cart.
    Figures,
    /// Those that were carted off.
    Rows,
    /// Games of Delivery that were won.
    Deliveries,
    /// Fruit that was taken from a vat.
    Pressed,
    /// Of one move in a vat.
    LargestGroup,
    /// Those in which no fruit was left.
    VatsEmptied,
    /// At either two-player game.
    MatchesWon,
}

impl Tally {
    /// In the order in which they are stored.
    pub const ALL: &[Self] = &[
        Self::Shots,
        Self::Picked,
        Self::Windfall,
        Self::LargestWindfall,
        Self::RoundsWon,
        Self::RoundsWonGently,
        Self::Figures,
        Self::Rows,
        Self::Deliveries,
        Self::Pressed,
        Self::LargestGroup,
        Self::VatsEmptied,
        Self::MatchesWon,
    ];

    /// Whether the count at this index is the largest of something, rather than a sum.
    fn is_maximum(index: usize) -> bool {
        index == Self::LargestWindfall as usize || index == Self::LargestGroup as usize
    }
}

/// The counts. There are spare ones, so that another [`Tally`] takes no new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies([u32; 20]);

impl Tallies {
    /// Zero until it has been counted.
    pub fn get(&self, tally: Tally) -> u32 {
        self.0[tally as usize]
    }

    /// For a sum. It stops at `u32::MAX`.
    pub fn add(&mut self, tally: Tally, count: usize) -> &mut Self {
        self.0[tally as usize] = self.get(tally).saturating_add(count as u32);
        self
    }

    /// Counts a deal that is left to chance, and says how many came before. No [`Tally`] names this count.
    pub fn count_deal(&mut self) -> u32 {
        let [.., deals] = &mut self.0;
        core::mem::replace(deals, deals.wrapping_add(1))
    }

    /// Marks a game in which the Full aim guide has helped. No [`Tally`] names this count either.
    pub(crate) fn note_guided(&mut self) {
        let [.., guided, _] = &mut self.0;
        *guided = 1;
    }

    pub(crate) fn is_guided(&self) -> bool {
        let [.., guided, _] = self.0;
        guided > 0
    }

    /// Takes in the counts of another game.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (at, (count, &more)) in self.0.iter_mut().zip(&other.0).enumerate() {
            *count = if Tally::is_maximum(at) { more.max(*count) } else { count.saturating_add(more) };
        }
    }

    /// The reverse of [`Self::merge`], as far as it has one.
    pub(crate) fn subtract(&mut self, other: &Self) {
        for (at, (count, &less)) in self.0.iter_mut().zip(&other.0).enumerate() {
            *count = count.saturating_sub(if Tally::is_maximum(at) { 0 } else { less });
        }
    }

    /// Keeps the larger of the old count and this one.
    pub fn raise(&mut self, tally: Tally, count: usize) -> &mut Self {
        self.0[tally as usize] = self.get(tally).max(count as u32);
        self
    }
}

impl Record for Tallies {
    fn is_possible(&self) -> bool {
        true
    }
}
