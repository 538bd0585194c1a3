//! A beam search over the cartridge's own `BasketGame`: after each shot, only the most promising games go on.

mod estimate;

use std::cmp::Reverse;
use std::collections::HashSet;

use logic::Verdict;
use logic::bough::Survey;
use logic::bough::basket::{Basket, BasketGame, Turn};
use rayon::prelude::*;

/// A game that keeps picking is never lost, so the search needs an end of its own.
const LONGEST_PROOF: usize = 150;

/// A game, and the moves that led to it.
struct Attempt {
    game: BasketGame,
    moves: Vec<Turn>,
}

/// A move that could follow an attempt. There are too many of them to keep a game for each.
struct Candidate<'a> {
    after: &'a Attempt,
    turn: Turn,
    work_left: u32,
}

/// A short win, if one is found. Candidates keep their order, so any number of threads finds the same.
pub fn solve(start: &BasketGame, beam_width: usize, show_shot: impl Fn(usize)) -> Option<Vec<Turn>> {
    let mut beam = vec![Attempt { game: start.clone(), moves: Vec::new() }];
    for shot in 1..=LONGEST_PROOF {
        show_shot(shot);
        let mut candidates: Vec<_> = beam.par_iter().flat_map_iter(Attempt::candidates).collect();
        candidates.sort_by_key(|candidate| candidate.work_left);
        beam = first_distinct(&candidates, beam_width);
        let best = beam.first()?;
        if best.game.game().verdict() == Some(Verdict::Won) {
            return Some(best.moves.clone());
        }
    }
    None
}

impl Attempt {
    /// The moves from here that do not lose.
    fn candidates(&self) -> impl Iterator<Item = Candidate<'_>> {
        let game = self.game.game();
        // A conker flies as a fruit does, and takes no notice of what is in the sling.
        let (may_swap, has_gift) = (game.loaded() != game.next(), self.game.has_gift());
        let choices =
            [Some((false, false)), may_swap.then_some((true, false)), has_gift.then_some((false, true))];
        // The widest first, so that the easier of two equal shots goes into a proof.
        let mut targets = Survey::of(game).targets().to_vec();
        targets.sort_by_key(|target| Reverse(target.width));
        let turns = targets.into_iter().flat_map(move |target| {
            choices.into_iter().flatten().map(move |(swap, gift)| Turn { swap, gift, aim: target.aim() })
        });
        turns.filter_map(|turn| {
            let mut game = self.game.clone();
            game.play(turn)?;
            Some(Candidate { after: self, turn, work_left: estimate::work_left(&game)? })
        })
    }
}

impl Candidate<'_> {
    fn play(&self) -> Attempt {
        let mut game = self.after.game.clone();
        game.play(self.turn);
        Attempt { game, moves: [&self.after.moves[..], &[self.turn]].concat() }
    }
}

/// The same shots in another order often give the same position, and copies would crowd out the rest.
fn first_distinct(candidates: &[Candidate], count: usize) -> Vec<Attempt> {
    let mut seen = HashSet::new();
    let is_new = |Attempt { game, .. }: &Attempt| {
        let (windfall, game) = (game.basket().map(Basket::windfall), game.game());
        seen.insert((game.board().clone(), game.loaded(), game.next(), game.sunk(), game.leaves(), windfall))
    };
    candidates.iter().map(Candidate::play).filter(is_new).take(count).collect()
}
