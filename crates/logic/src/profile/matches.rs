//! How many matches have been played and won against each opponent.

use serde::{Deserialize, Serialize};

use crate::rivals::Rival;

/// Duel, and Side by side.
const GAMES: usize = 2;

/// Only whole matches count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MatchCount {
    /// Up to [`Matches::MOST`].
    pub played: u16,
    /// Never more than were played.
    pub won: u16,
}

/// By game: the rivals in their order, and then the cable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches([[MatchCount; Rival::ALL.len() + 1]; GAMES]);

impl Matches {
    /// The counts stop here, so that they always fit their page.
    pub const MOST: u16 = 999;

    /// At a [`MatchConfig::game`](crate::versus::MatchConfig::game), against a rival or else over the cable.
    pub fn get(&self, game: usize, rival: Option<Rival>) -> MatchCount {
        self.0[game][index(rival)]
    }

    /// Counts a match that is over. `game` and `rival` are as for [`Self::get`].
    pub fn add(&mut self, game: usize, rival: Option<Rival>, is_won: bool) {
        let count = &mut self.0[game][index(rival)];
        count.played = (count.played + 1).min(Self::MOST);
        count.won = (count.won + u16::from(is_won)).min(Self::MOST);
    }

    pub(super) fn is_valid(&self) -> bool {
        self.0.as_flattened().iter().all(|count| count.won <= count.played && count.played <= Self::MOST)
    }
}

fn index(rival: Option<Rival>) -> usize {
    rival.map_or(Rival::ALL.len(), |rival| rival as usize)
}
