//! How hard a round is, by how the simple player fares in it, heeding its twists or not.

pub mod chart;

use logic::Verdict;
use logic::bough::twist::{Blindness, HeedingPlayer, TwistGame};
use logic::bough::{Game, Move, Survey, Target, greediest};
use rayon::prelude::*;

/// The figures in the docs and the tests are from this many games a round.
pub const GAMES: u32 = 100;

pub struct Rating {
    games: u32,
    /// The shots that each win took, the fewest first.
    wins: Vec<u16>,
}

impl Rating {
    /// The games are seeded by their numbers, so a round always gets the same rating.
    pub fn of(start: &TwistGame, games: u32, blindness: Option<Blindness>) -> Self {
        let play = |seed| {
            let mut game = start.clone();
            HeedingPlayer::new(seed, blindness).play_out(&mut game).then(|| game.game().shots())
        };
        let mut wins: Vec<u16> = (0..games).into_par_iter().filter_map(play).collect();
        wins.sort_unstable();
        Self { games, wins }
    }

    pub fn percent_won(&self) -> u32 {
        100 * self.wins.len() as u32 / self.games
    }

    /// The shots within which this share of the wins came.
    pub fn shots_at(&self, percentile: usize) -> Option<u16> {
        self.wins.get(self.wins.len() * percentile / 100).copied()
    }
}

/// Whether taking the largest gain each time wins a riddle, with true aim and any choice among equal gains.
pub fn greed_wins(game: &Game) -> bool {
    let (None, Some(fruit)) = (game.verdict(), game.loaded()) else {
        return game.verdict() == Some(Verdict::Won);
    };
    let survey = Survey::of(game);
    let gain = |target: &Target| game.board().gain(target.cell, fruit);
    let turns: Vec<Move> = match survey.targets().iter().map(gain).max() {
        None | Some(0) => vec![greediest(game)],
        Some(most) => {
            let best = survey.targets().iter().filter(|target| gain(target) == most);
            best.map(|target| Move { swap: false, aim: target.aim() }).collect()
        }
    };
    turns.into_iter().any(|turn| {
        let mut game = game.clone();
        game.play(turn);
        greed_wins(&game)
    })
}
