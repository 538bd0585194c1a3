//! A stand-in for someone who has learnt the rules and no more. Difficulty is measured by how it fares.

use super::{Aim, Board, Game, Move, Survey, Target};
use crate::{Fruit, Rng, Verdict};

/// Its aim is off by the sum of two numbers up to this many degrees either way.
pub(super) const WOBBLE: i32 = 2;
/// It gives up on a round that drags on for this many shots.
pub(super) const PATIENCE: u16 = 200;

/// Takes the largest gain that it sees, never thinks ahead, and does not aim quite true.
pub struct SimplePlayer {
    tremor: Rng,
}

impl SimplePlayer {
    /// The seed is for its wobble.
    pub fn new(seed: u32) -> Self {
        Self { tremor: Rng::new(seed) }
    }

    /// The [`greediest`] turn, with the wobble in its aim.
    pub fn choose(&mut self, game: &Game) -> Move {
        let Move { swap, aim } = greediest(game);
        Move { swap, aim: self.wobble(aim) }
    }

    pub(super) fn wobble(&mut self, aim: Aim) -> Aim {
        let error = self.tremor.between(-WOBBLE, WOBBLE) + self.tremor.between(-WOBBLE, WOBBLE);
        Aim::new(aim.degrees() + error)
    }

    /// Plays to the end, and says whether it won.
    pub fn play_out(&mut self, game: &mut Game) -> bool {
        while game.verdict().is_none() && game.shots() < PATIENCE {
            game.play(self.choose(game));
        }
        game.verdict() == Some(Verdict::Won)
    }
}

/// The turn that takes the most pieces. Failing that it makes a pair, as high up as it can.
pub fn greediest(game: &Game) -> Move {
    let survey = Survey::of(game);
    let other = game.next().filter(|&next| game.can_swap() && game.loaded() != Some(next));
    let hands =
        [(true, other), (false, game.loaded())].into_iter().filter_map(|(swap, fruit)| Some((swap, fruit?)));
    let turns =
        hands.flat_map(|(swap, fruit)| survey.targets().iter().map(move |target| (swap, fruit, target)));
    let best = turns.max_by_key(|&(_, fruit, target)| appeal(game.board(), target, fruit));
    best.map_or(Move::STRAIGHT_UP, |(swap, _, target)| Move { swap, aim: target.aim() })
}

pub(super) fn appeal(board: &Board, target: &Target, fruit: Fruit) -> (usize, bool, i32) {
    let taken = board.gain(target.cell, fruit);
    let pairs = taken == 0 && board.group(target.cell, fruit).len() > 1;
    let ease = i32::from(target.width.min(8));
    (taken, pairs, if taken > 0 { ease } else { ease - 4 * target.cell.row() as i32 })
}
