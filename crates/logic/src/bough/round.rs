use core::fmt;

use heapless::{String, Vec};
use serde::{Deserialize, Serialize};

use super::basket::{Basket, BasketGame};
use super::twist::{TwistGame, Twists};
use super::{Board, Cell, Game, Piece, ROWS_ABOVE_GRASS};
use crate::{Character, Fruit, Rng};

/// The most characters in a round's name.
pub const MAX_NAME: usize = 20;
/// The most misses between two sags: each has a leaf on the bough.
pub const MAX_SAG: u8 = 12;
/// The most shots in a riddle.
pub const MAX_SHOTS: usize = 12;

/// What presses the player in a round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    /// The bough sinks a row after this many misses.
    Sag(u8),
    /// A riddle: these shots in this order, and no more.
    Shots(Vec<Fruit, MAX_SHOTS>),
}

/// What a [`Game`] starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// It is no part of the round's identity, nor of its deal.
    pub name: String<MAX_NAME>,
    /// As it hangs before the first shot.
    pub board: Board,
    /// It tells a riddle from a round that sags.
    pub rule: Rule,
    /// The shots that earn three acorns.
    pub par: Option<u8>,
}

/// A round as a ROM stores it: with what its file may say besides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundLevel {
    /// Its board has the twists' props, and only the rows that are in view.
    pub round: Round,
    /// A riddle has none, whatever this says.
    pub has_basket: bool,
    /// A plain round has the default.
    pub twists: Twists,
}

impl From<Round> for RoundLevel {
    fn from(round: Round) -> Self {
        Self { round, has_basket: true, twists: Twists::default() }
    }
}

impl RoundLevel {
    /// A gentle game's bough never sinks, and it cannot run out of shots.
    pub fn begin(&self, character: Character, is_gentle: bool) -> TwistGame {
        TwistGame::new(self.start(character, is_gentle), self.twists.clone())
    }

    /// The same without its twists.
    pub fn start(&self, character: Character, is_gentle: bool) -> BasketGame {
        let game = if is_gentle { Game::gentle(&self.round) } else { Game::new(&self.round) };
        if self.has_basket {
            BasketGame::new(game, Basket::new(character), self.round.par)
        } else {
            BasketGame::plain(game)
        }
    }
}

/// Why a round cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundError {
    /// There is nothing for the sling to be dealt.
    NoFruit,
    /// A piece starts below the grass line.
    TooDeep,
    /// The first such piece, in reading order.
    HangsFromNothing(Cell),
    /// The misses are not from 1 to [`MAX_SAG`].
    Sag,
    /// A riddle's list is empty.
    NoShots,
}

impl fmt::Display for RoundError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoFruit => f.write_str("the round has no fruit"),
            Self::TooDeep => write!(f, "more than {ROWS_ABOVE_GRASS} rows"),
            Self::HangsFromNothing(cell) => {
                write!(f, "the piece in row {}, column {} hangs from nothing", cell.row(), cell.column())
            }
            Self::Sag => write!(f, "sag must be from 1 to {MAX_SAG}"),
            Self::NoShots => f.write_str("a riddle needs at least one shot"),
        }
    }
}

impl Rule {
    /// Whether a game can be played by it.
    pub fn check(&self) -> Result<(), RoundError> {
        match self {
            Self::Sag(misses) if !(1..=MAX_SAG).contains(misses) => Err(RoundError::Sag),
            Self::Shots(shots) if shots.is_empty() => Err(RoundError::NoShots),
            _ => Ok(()),
        }
    }
}

impl Round {
    /// Whether it can be played. It may still be one that cannot be won.
    pub fn check(&self) -> Result<(), RoundError> {
        self.rule.check()?;
        if self.board.filled().depth() > ROWS_ABOVE_GRASS {
            return Err(RoundError::TooDeep);
        }
        if let Some(cell) = self.board.hanging_from_nothing().iter().next() {
            return Err(RoundError::HangsFromNothing(cell));
        }
        if self.board.pieces().any(|(_, piece)| piece.fruit().is_some()) {
            Ok(())
        } else {
            Err(RoundError::NoFruit)
        }
    }

    /// The round's deal. It depends on the width and cells alone, so a renamed or shared round plays the same.
    pub fn deal(&self) -> Rng {
        let codes = self.board.cells().map(|cell| self.board.get(cell).map_or(0, Piece::code));
        Rng::from_bytes([self.board.width() as u8].into_iter().chain(codes))
    }

    /// The most shots that earn two acorns.
    fn second_par(&self) -> Option<u16> {
        self.par.map(|par| u16::from(par) + u16::from(par / 2).max(2))
    }

    /// One to three, for a win in this many shots. A round without a par gives all three.
    pub fn acorns(&self, shots: u16) -> u8 {
        let over = |limit: Option<u16>| u8::from(limit.is_some_and(|limit| shots > limit));
        3 - over(self.par.map(u16::from)) - over(self.second_par())
    }
}
