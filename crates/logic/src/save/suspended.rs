//! Games that wait to be continued. Each solo mode has a slot of its own, so that trying another costs nothing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::{bough, cartload, press};

/// The modes whose games are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solo {
    /// Mode 0 in today's save.
    Seasons,
    /// Mode 1 in today's save.
    Overgrowth,
    /// Mode 2 in today's save.
    Riddles,
    /// Mode 3 in today's save.
    Cartload,
    /// Mode 4 in today's save.
    Press,
}

impl Solo {
    /// A replay's label stores a mode as its place here.
    pub const ALL: [Self; 5] = [Self::Seasons, Self::Overgrowth, Self::Riddles, Self::Cartload, Self::Press];
}

/// A game as it is kept.
pub trait InHand: Serialize + DeserializeOwned {
    /// Whether play could lead to it, as far as that can be told without its level.
    fn is_possible(&self) -> bool;
}

/// A waiting game in format 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspended<T> {
    /// The game with the highest was played last.
    pub stamp: u32,
    /// As its mode keeps it.
    pub game: T,
}

impl<T: InHand> Record for Option<Suspended<T>> {
    fn is_possible(&self) -> bool {
        self.as_ref().is_none_or(|suspended| suspended.game.is_possible())
    }
}

/// A waiting round of Seasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundInHand {
    /// Its place in the campaign.
    pub round: u8,
    /// With its own board, so it plays on if the round is changed.
    pub game: bough::Game,
}

impl InHand for RoundInHand {
    fn is_possible(&self) -> bool {
        self.game.verdict().is_none() // The rest is checked as it is read.
    }
}

impl InHand for bough::Overgrowth {
    fn is_possible(&self) -> bool {
        !self.is_over() && self.is_possible()
    }
}

/// The shots so far, which are also its undo history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleInHand {
    /// Its place in the list, from 0.
    pub riddle: u8,
    /// In the order in which they were shot.
    pub aims: heapless::Vec<bough::Aim, { bough::MAX_SHOTS }>,
    /// Each costs an acorn.
    pub hints: u8,
}

impl RiddleInHand {
    /// Whether its shots leave this round unfinished.
    pub fn fits(&self, round: &bough::Round) -> bool {
        let mut game = bough::Game::new(round);
        self.aims.iter().for_each(|&aim| _ = game.play(bough::Move { swap: false, aim }));
        game.verdict().is_none()
    }
}

impl InHand for RiddleInHand {
    fn is_possible(&self) -> bool {
        true // That takes its riddle, which only the ROM has.
    }
}

impl InHand for cartload::Suspended {
    fn is_possible(&self) -> bool {
        true // That takes its figure set, which only the ROM has.
    }
}

impl InHand for press::Suspended {
    fn is_possible(&self) -> bool {
        self.deal.is_offered() // Its moves are checked as they are played again.
    }
}
