//! The terms of a match, and what winning one earns.

use super::Standing;
use crate::Character;
use crate::profile::Profile;
use crate::rivals::Rival;
use crate::save::Tally;

/// What both sides have agreed on for one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchConfig {
    /// Both sides are dealt from it.
    pub seed: u32,
    /// By side.
    pub handicaps: [u8; 2],
    /// By side.
    pub characters: [Character; 2],
    /// Which of the two-player games it is: 0 for Duel, and 1 for Side by side. Each has a ladder of its own.
    pub game: usize,
    /// The game gives this its meaning, such as an index into the figure sets.
    pub variant: usize,
    /// The side of the player at this console, which is always shown on the left.
    pub our_side: usize,
    /// Who plays the other side, unless it is someone at the end of the cable.
    pub rival: Option<Rival>,
}

impl MatchConfig {
    /// 0 or 1.
    pub fn their_side(&self) -> usize {
        1 - self.our_side
    }
}

/// How far the player has come among the rivals, at one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    beaten: u8,
}

impl Ladder {
    /// Whether a win over a rival who has this handicap opens the next one.
    pub fn is_climbed_against(their_handicap: u8) -> bool {
        their_handicap == 0
    }

    /// How many rivals, from the foot of the ladder.
    pub fn beaten(self) -> usize {
        self.beaten.into()
    }

    /// Those who can be played: all that are beaten, and one more.
    pub fn open_rivals(self) -> &'static [Rival] {
        &Rival::ALL[..Rival::ALL.len().min(self.beaten() + 1)]
    }

    /// The highest of those.
    pub fn next_rival(self) -> Rival {
        Rival::ALL[self.open_rivals().len() - 1]
    }
}

impl Profile {
    /// That of a [`MatchConfig::game`].
    pub fn ladder(&self, game: usize) -> Ladder {
        Ladder { beaten: self.milestones.rivals_beaten[game] }
    }

    /// Takes note of a match after each of its games. Only one that is over changes anything.
    pub fn record_match(&mut self, config: &MatchConfig, standing: &Standing) {
        let Some(winner) = standing.winner() else { return };
        self.matches.edit().add(config.game, config.rival, winner == config.our_side);
        if winner != config.our_side {
            return;
        }
        self.tallies.edit().add(Tally::MatchesWon, 1);
        if let Some(rival) = config.rival
            && Ladder::is_climbed_against(config.handicaps[config.their_side()])
        {
            let beaten = self.ladder(config.game).beaten.max(rival as u8 + 1);
            self.milestones.set(|milestones| &mut milestones.rivals_beaten[config.game], beaten);
        }
    }
}
