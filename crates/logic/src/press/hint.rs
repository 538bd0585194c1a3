//! Looks for a move that keeps the vat clearable, a frame's worth at a time.
//!
//! It only plays games out on a copy, and names the first move of one that ended with an empty vat. So a
//! hint may be missed, but is never wrong.

use super::Game;
use super::group::rows_in;
use super::position::{Line, Origin, Position};
use crate::{Fruit, Rng};

/// The moves tried in one step.
const MOVES_PER_STEP: usize = 15;
/// A step also ends when this many columns have been searched for a move, as in a wide vat with few moves left.
const COLUMNS_PER_STEP: usize = 100;
/// How many endings are tried from one fork before another is chosen.
const ENDINGS_PER_FORK: usize = 6;

/// What a [`Hint`] answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// After pressing this cell, the vat can still be emptied.
    Press {
        /// From 0 at the left.
        column: usize,
        /// From 0 at the bottom.
        row: usize,
    },
    /// No way was found in time. There may be one even so.
    NoneKnown,
}

/// What the game that is being played out follows. When that runs out, it goes on at random.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Guide {
    LastHint,
    Solution,
    /// The best line so far, but only for this many moves. There it forks.
    BestUpTo(usize),
    Chance,
}

/// A search that is under way.
#[derive(Clone)]
pub struct Hint {
    start: Position,
    rng: Rng,
    steps: usize,
    columns_searched: usize,
    /// The game that is being played out, and its moves.
    trial: Position,
    line: Line,
    guide: Guide,
    followed: usize,
    /// The line that has left the fewest fruit.
    best: Line,
    fewest: usize,
    /// Where trials start again, and how many moves lead there.
    fork: (Position, usize),
    endings: usize,
    /// Random moves leave this kind until last, so that it gathers into one group.
    spared: Fruit,
}

impl Hint {
    /// It answers within this many steps.
    pub const MAX_STEPS: usize = 240;

    /// It does no work until [`Self::step`].
    pub fn new(game: &Game) -> Self {
        Self {
            start: game.position,
            rng: Rng::new(game.score() ^ (game.vat().left() as u32) << 20),
            steps: 0,
            columns_searched: 0,
            trial: game.position,
            line: Line::new(),
            guide: if game.found.is_empty() { Guide::Solution } else { Guide::LastHint },
            followed: 0,
            best: Line::new(),
            fewest: usize::MAX,
            fork: (game.position, 0),
            endings: 0,
            spared: Fruit::Apple,
        }
    }

    /// Call it once a frame until it answers. It starts again if the game has moved on.
    ///
    /// The game keeps the way that was found, so a player who follows one hint always gets the next.
    pub fn step(&mut self, game: &mut Game) -> Option<Advice> {
        if self.start.kept != game.position.kept {
            *self = Self::new(game);
            return None;
        }
        if self.steps + 1 >= Self::MAX_STEPS || game.is_over() {
            return Some(Advice::NoneKnown);
        }
        (self.steps, self.columns_searched) = (self.steps + 1, 0);
        for _ in 0..MOVES_PER_STEP {
            if self.columns_searched >= COLUMNS_PER_STEP {
                break;
            }
            if self.trial.vat.left() == 0 {
                game.found = game.history[..game.moves()].iter().chain(&self.line).copied().collect();
                let (column, row) = self.start.find(self.line[0])?;
                return Some(Advice::Press { column, row });
            }
            match self.guided_move(game).or_else(|| self.random_move()) {
                Some(fruit) if self.trial.press(fruit).is_some() => _ = self.line.push(fruit),
                // The guide's fruit stands alone, since the player went another way.
                Some(_) => {}
                None => self.next_trial(game.deal().kinds),
            }
        }
        None
    }

    /// The guide's next fruit that is still in the vat.
    fn guided_move(&mut self, game: &Game) -> Option<Origin> {
        let guide = match self.guide {
            Guide::LastHint => &game.found,
            Guide::Solution => &game.solution,
            Guide::BestUpTo(moves) if self.followed < moves => &self.best,
            Guide::BestUpTo(moves) => {
                (self.fork, self.guide) = ((self.trial, moves), Guide::Chance);
                return None;
            }
            Guide::Chance => return None,
        };
        let mut rest = guide[self.followed..].iter().copied().inspect(|_| self.followed += 1);
        rest.find(|fruit| self.trial.kept[usize::from(fruit.column)] >> fruit.row & 1 != 0)
    }

    fn random_move(&mut self) -> Option<Origin> {
        let standing = self.trial.kept.iter().filter(|&&kept| kept != 0).count();
        let first = self.rng.below(standing);
        let vat = &self.trial.vat;
        let mut choice = None;
        for column in (first..standing).chain(0..first) {
            self.columns_searched += 1;
            let rows = vat.pressable(column);
            let unspared = rows & !vat.rows_of(self.spared, column);
            if unspared != 0 {
                choice = Some((column, unspared));
                break;
            } else if rows != 0 {
                choice = Some((column, rows));
            }
        }
        let (column, rows) = choice?;
        self.trial.origin(column, rows_in(rows).nth(self.rng.below(rows.count_ones() as usize))?)
    }

    /// Notes how a trial ended, and starts another.
    fn next_trial(&mut self, kinds: u8) {
        if self.trial.vat.left() <= self.fewest {
            self.fewest = self.trial.vat.left();
            self.best.clone_from(&self.line);
        }
        self.endings += 1;
        self.spared = Fruit::ALL[self.rng.below(Fruit::ALL.len().min(kinds.into()))];
        if self.guide == Guide::Chance && self.endings < ENDINGS_PER_FORK {
            self.trial = self.fork.0;
            self.line.truncate(self.fork.1);
            return;
        }
        self.guide = if self.guide == Guide::LastHint {
            Guide::Solution
        } else {
            // Forks near the end are the cheapest to try. The more fruit was left, the further back it looks.
            let back = 6 + self.rng.below(12 + self.fewest);
            Guide::BestUpTo(self.best.len().saturating_sub(back))
        };
        (self.trial, self.followed, self.endings) = (self.start, 0, 0);
        self.line.clear();
    }
}
