//! A riddle's hints, and the form in which one is kept.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Aim, Cell, Game, MAX_SHOTS, Move, Round};

/// Shots in order: how each was aimed, and where it came to rest.
pub type Line = Vec<(Aim, Cell), MAX_SHOTS>;

/// A round with a list of shots, and the answer from which its hints come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Riddle {
    /// Its rule is [`Rule::Shots`](super::Rule::Shots).
    pub round: Round,
    /// Empty for a riddle without a proof, which gives no hints.
    pub answer: Line,
}

/// The way back to the answer, and its next shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How many of the shots played so far are those of the answer. The rest must be taken back.
    pub shots_to_keep: usize,
    /// Where to point the sling.
    pub aim: Aim,
    /// Where that shot comes to rest.
    pub cell: Cell,
}

impl Riddle {
    /// Nothing if the proof cannot be played.
    pub fn new(round: Round, proof: &[Move]) -> Option<Self> {
        let mut game = Game::new(&round);
        let mut answer = Line::new();
        for &turn in proof {
            answer.push((turn.aim, game.play(turn)?.cell)).ok()?;
        }
        Some(Self { round, answer })
    }

    /// The answer's next shot, from the last point at which `played` agreed with it.
    pub fn hint(&self, played: &Line) -> Option<Hint> {
        let shots_to_keep = played.iter().zip(&self.answer).take_while(|(ours, its)| ours.1 == its.1).count();
        self.answer.get(shots_to_keep).map(|&(aim, cell)| Hint { shots_to_keep, aim, cell })
    }

    /// Each hint costs one, down to the one that any win earns.
    pub fn acorns(hints: u8) -> u8 {
        3 - hints.min(2)
    }
}
