//! How far a player has come through a list of rounds, as format 1 keeps it. Today's save has
//! [`ListProgress`](crate::profile::ListProgress).

use heapless::Vec;
use serde::{Deserialize, Serialize};

/// This many rounds that are not yet won can always be tried, so that one hard round stops nobody.
pub(crate) const OPEN_AHEAD: usize = 3;
pub(crate) const MAX_ROUNDS: usize = 128;

/// The acorns of each round: none until it is won, then one to three.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    acorns: Vec<u8, MAX_ROUNDS>,
}

impl Progress {
    /// By its place in the list, from 0.
    pub fn acorns(&self, round: usize) -> u8 {
        self.acorns.get(round).copied().unwrap_or(0)
    }

    /// Whether no round has more than three. Ask this of one that comes from a save.
    pub fn is_possible(&self) -> bool {
        self.acorns.iter().all(|&acorns| acorns <= 3)
    }

    /// Of this list alone.
    pub fn all_acorns(&self) -> u32 {
        self.acorns.iter().copied().map(u32::from).sum()
    }

    /// With any number of acorns.
    pub fn rounds_won(&self) -> usize {
        self.acorns.iter().filter(|&&acorns| acorns > 0).count()
    }

    /// Keeps the better of the old result and this one.
    pub fn record(&mut self, round: usize, acorns: u8) {
        if self.acorns.resize(self.acorns.len().max(round + 1), 0).is_ok() {
            self.acorns[round] = self.acorns[round].max(acorns);
        }
    }

    /// The rounds that are not yet won, in order and without end.
    fn not_won(&self) -> impl Iterator<Item = usize> + '_ {
        (0..).filter(|&round| self.acorns(round) == 0)
    }

    /// Every round before this one can be played, and no other.
    pub fn first_locked(&self) -> usize {
        self.not_won().nth(OPEN_AHEAD).unwrap_or(MAX_ROUNDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_rounds_that_are_not_won_are_always_open() {
        let mut progress = Progress::default();
        assert_eq!(progress.first_locked(), 3);
        progress.record(2, 1);
        progress.record(3, 3);
        assert_eq!(progress.first_locked(), 5);
    }

    #[test]
    fn a_worse_result_takes_no_acorn_away() {
        let mut progress = Progress::default();
        progress.record(4, 3);
        progress.record(4, 1);
        assert_eq!((progress.acorns(4), progress.all_acorns(), progress.rounds_won()), (3, 3, 1));
    }
}
