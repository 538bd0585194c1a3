//! Where a game comes from: a new deal, or the save. Either takes some frames.

use alloc::boxed::Box;

use logic::press::{Deal, Dealer, Game, Impossible, Restorer, Suspended};

pub enum Source {
    Dealer(Box<Dealer>),
    Save(Result<Box<Restorer>, Impossible>),
}

impl Source {
    pub fn dealer(deal: Deal) -> Self {
        Self::Dealer(Box::new(Dealer::new(deal)))
    }

    pub fn save(kept: Suspended) -> Self {
        Self::Save(Restorer::new(kept).map(Box::new))
    }

    /// Apart, so that the game is on the stack only while it is made.
    #[inline(never)]
    pub fn step(&mut self) -> Option<Result<Box<Game>, Impossible>> {
        match self {
            Self::Dealer(dealer) => dealer.step().map(|game| Ok(Box::new(game))),
            Self::Save(Ok(restorer)) => restorer.step().map(|game| game.map(Box::new)),
            Self::Save(Err(impossible)) => Some(Err(*impossible)),
        }
    }
}
