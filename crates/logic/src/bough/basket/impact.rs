//! What a shot came to, whether it was a fruit or a gift.

use super::Gift;
use crate::Fruit;
use crate::bough::{BoughMove, Cell, CellSet, Event, Harvest, Landing, Piece};

/// What has left the sling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missile {
    /// The loaded one.
    Fruit(Fruit),
    /// The basket's, in the place of a fruit.
    Gift(Gift),
}

/// What a shot in the air did in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "a shot is played without the heap")]
pub enum ShotEvent {
    /// Off a trunk.
    Bounced,
    /// It has come to rest, and its harvest has been taken.
    Landed(Impact),
}

impl ShotEvent {
    /// Nothing for a bounce.
    pub fn impact(&self) -> Option<&Impact> {
        if let Self::Landed(impact) = self { Some(impact) } else { None }
    }

    /// As a game without a basket tells it. A gift has no such form.
    pub fn into_plain(self) -> Option<Event> {
        let Self::Landed(impact) = self else { return Some(Event::Bounced) };
        let Impact { missile, cell, harvest, bounced, points, bough, eaten, .. } = impact;
        let Missile::Fruit(fruit) = missile else { return None };
        Some(Event::Landed(Landing { cell, fruit, harvest, bounced, points, bough, eaten }))
    }
}

impl From<Event> for ShotEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Bounced => Self::Bounced,
            Event::Landed(landing) => Self::Landed(landing.into()),
        }
    }
}

/// A [`Landing`] that may be a gift's, with what the basket has added.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// What was shot.
    pub missile: Missile,
    /// Where it came to rest, or the piece at which it was spent.
    pub cell: Cell,
    /// What it put into that cell, before the harvest.
    pub settled: Option<Piece>,
    /// The fruit that honey turned into that piece.
    pub turned: CellSet,
    /// What it took from the board.
    pub harvest: Harvest,
    /// Off a trunk, which doubles its points.
    pub bounced: bool,
    /// With the bounce and the streak.
    pub points: u32,
    /// The streak's.
    pub multiplier: u8,
    /// What the hit or the miss did to the bough.
    pub bough: BoughMove,
    /// As in a [`Landing`].
    pub eaten: [Option<Fruit>; 2],
    /// Its windfall has filled the basket.
    pub has_earned_gift: bool,
}

impl Impact {
    /// A gift's windfall does not count towards the next gift.
    pub fn is_gift(&self) -> bool {
        matches!(self.missile, Missile::Gift(_))
    }
}

impl From<Landing> for Impact {
    fn from(Landing { cell, fruit, harvest, bounced, points, bough, eaten }: Landing) -> Self {
        Self {
            missile: Missile::Fruit(fruit),
            cell,
            settled: Some(Piece::Fruit(fruit)),
            turned: CellSet::default(),
            harvest,
            bounced,
            points,
            multiplier: 1,
            bough,
            eaten,
            has_earned_gift: false,
        }
    }
}
