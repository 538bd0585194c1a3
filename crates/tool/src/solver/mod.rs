//! A beam search over the cartridge's own `TwistGame`: after each shot, only the most promising games go on.

mod estimate;

use std::cmp::Reverse;
use std::collections::HashSet;

use logic::Verdict;
use logic::bough::Aim;
use logic::bough::basket::{Basket, Turn};
use logic::bough::twist::{TwistGame, Visitor};
use rayon::prelude::*;

/// A game that keeps picking is never lost, so the search needs an end of its own.
const LONGEST_PROOF: usize = 150;

/// A game, and the moves that led to it.
struct Attempt {
    game: TwistGame,
    moves: Vec<Turn>,
}

/// A move that could follow an attempt. There are too many of them to keep a game for each.
struct Candidate<'a> {
    after: &'a Attempt,
    turn: Turn,
    work_left: i32,
}

/// A short win, if one is found. Candidates keep their order, so any number of threads finds the same.
pub fn solve(start: &TwistGame, beam_width: usize, show_shot: impl Fn(usize)) -> Option<Vec<Turn>> {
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
        // The widest first, so that the easier of two equal shots goes into a proof.
        let mut targets = self.game.targets();
        targets.sort_by_key(|target| Reverse(target.width));
        let turns: Vec<_> = self.game.turns_at(&targets).map(|(turn, _)| turn).collect();
        turns.into_iter().filter_map(|turn| {
            let game = self.after(turn).filter(|game| self.is_forgiving(turn, game))?;
            Some(Candidate { after: self, turn, work_left: estimate::work_left(&game)? })
        })
    }

    fn after(&self, turn: Turn) -> Option<TwistGame> {
        let mut game = self.game.clone();
        game.play(turn).map(|_| game)
    }

    /// A target is a cell that two aims reach. In a visit the way there may matter too, and a gift may not settle.
    fn is_forgiving(&self, turn: Turn, result: &TwistGame) -> bool {
        let outcome =
            |game: &TwistGame| (game.game().board().clone(), game.visit().map(|visit| visit.stamina()));
        let is_alike = |error| {
            let aim = Aim::new(turn.aim.degrees() + error);
            aim != turn.aim
                && self.after(Turn { aim, ..turn }).is_some_and(|other| outcome(&other) == outcome(result))
        };
        let is_exact = |game: &TwistGame| {
            game.visit().is_some_and(|visit| turn.gift || visit.visitor() == Visitor::Gale)
        };
        !is_exact(&self.game) || [-1, 1].into_iter().any(is_alike)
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
        let (windfall, twists, game) =
            (game.basket_game().basket().map(Basket::windfall), game.work_left(), game.game());
        seen.insert((
            game.board().clone(),
            game.loaded(),
            game.next(),
            game.sunk(),
            game.leaves(),
            windfall,
            twists,
        ))
    };
    candidates.iter().map(Candidate::play).filter(is_new).take(count).collect()
}
