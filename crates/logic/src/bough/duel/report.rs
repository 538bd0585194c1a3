//! What happened on one side in a frame.

use heapless::Vec;

use super::{Attack, MOST_LANDING};
use crate::Fruit;
use crate::bough::basket::ShotEvent;
use crate::bough::{Cell, Event, Grown, Piece};

/// In the order in which it happened.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What the shot in the air did.
    pub event: Option<ShotEvent>,
    /// The rows that the clock has brought.
    pub grown: Option<Grown>,
    /// What the shot has earned.
    pub attack: Attack,
    /// The part of that which cancelled waiting pieces.
    pub cancelled: u8,
    /// The pieces that this side's [`Throw`](super::Throw) has made of the rest.
    pub thrown: u8,
    /// Pieces from the other side that have landed.
    pub pelted: Vec<(Cell, Piece), MOST_LANDING>,
    /// What had to be eaten after that.
    pub eaten: [Option<Fruit>; 2],
}

impl Report {
    pub(super) fn of((event, grown): (Option<ShotEvent>, Option<Grown>)) -> Self {
        Self { event, grown, ..Self::default() }
    }

    pub(super) fn has_changed_the_board(&self) -> bool {
        matches!(self.event, Some(ShotEvent::Landed(_))) || self.grown.is_some()
    }

    pub(super) fn into_plain(self) -> News {
        let fruit = self.pelted.iter().filter_map(|&(cell, piece)| Some((cell, piece.fruit()?)));
        News {
            pelted: fruit.collect(),
            event: self.event.and_then(ShotEvent::into_plain),
            grown: self.grown,
            eaten: self.eaten,
        }
    }
}

/// A [`Report`] by the Plain rules, which have no gifts and throw only fruit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// What the shot in the air did.
    pub event: Option<Event>,
    /// The rows that the clock has brought.
    pub grown: Option<Grown>,
    /// Fruit from the other side that has landed.
    pub pelted: Vec<(Cell, Fruit), MOST_LANDING>,
    /// What had to be eaten after that.
    pub eaten: [Option<Fruit>; 2],
}
