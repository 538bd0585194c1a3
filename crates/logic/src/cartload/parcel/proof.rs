//! One way to win a parcel, from which its hints come.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Game, Parcel, Placement, Press};
use crate::Verdict;
use crate::cartload::FigureSet;

/// Presses that have been seen to win. The default one has none, and gives no hint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    presses: Vec<Press>,
    /// Where they put each figure, so that a hint need not play them.
    placements: Vec<Placement>,
}

/// Why some presses prove nothing. Figures count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A wall or a crate is in the way of the press, or the game is over.
    Blocked {
        /// The one that was in play.
        figure: usize,
        /// The first that was not obeyed.
        press: Press,
    },
    /// A figure cannot appear.
    NoRoom {
        /// The first that cannot.
        figure: usize,
    },
    /// The presses end before this figure is dropped.
    Unfinished {
        /// The first that has not settled.
        figure: usize,
    },
    /// Every figure has settled, and the cart is not empty.
    CratesLeft,
}

impl Proof {
    /// Plays the presses through, and keeps them if they win.
    pub fn new(parcel: &Parcel, presses: &[Press]) -> Result<Self, Flaw> {
        let (set, mut game) = (parcel.set(), Game::new(parcel));
        let blocked = presses.iter().find(|&&press| !game.press(&set, press));
        let figure = game.placed();
        match (game.verdict(), blocked) {
            (Some(Verdict::Lost), _) if figure < set.figures.len() => Err(Flaw::NoRoom { figure }),
            (Some(Verdict::Lost), _) => Err(Flaw::CratesLeft),
            (_, Some(&press)) => Err(Flaw::Blocked { figure, press }),
            (None, None) => Err(Flaw::Unfinished { figure }),
            (Some(Verdict::Won), None) => {
                Ok(Self { presses: presses.into(), placements: game.placements().into() })
            }
        }
    }

    /// Those of each figure end with its [`Press::Drop`].
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// How many of a game's figures lie as in the proof, from the first on, and where the proof puts the next.
    pub fn next_after(&self, game: &Game, set: &FigureSet) -> Option<(usize, Placement)> {
        let pairs = game.placements().iter().zip(&self.placements).enumerate();
        let agreed = pairs.take_while(|&(figure, (ours, &its))| ours.is_like(its, set, figure)).count();
        Some((agreed, *self.placements.get(agreed)?))
    }
}
