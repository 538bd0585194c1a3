//! What each of a thicket's rows brings. All of it follows from the pace, the deal's number and the row's, so no way of
//! playing changes it.

use super::growth::{MOST_KINDS, kind_of};
use super::overgrowth::WIDTH;
use super::{MAX_WIDTH, Pace, Piece};
use crate::{Fruit, Rng};

/// The rows that the clock brings between two levels.
pub const ROWS_A_LEVEL: u16 = 3;
/// After winter's last, spring comes again.
pub const LEVELS_A_SEASON: u16 = 2;
const ROWS_A_SEASON: u16 = ROWS_A_LEVEL * LEVELS_A_SEASON;
/// Which of a season's rows brings its event. Neither it nor the one before starts a level, so that news comes singly.
const EVENT_ROW: u16 = ROWS_A_LEVEL + 2;
/// In the first year, each of a season's rows has one of its pieces. Each later year adds one, up to this many.
const MOST_ODD_PIECES: u16 = 3;
/// In this many of eight cases a fruit is of its neighbour's kind, whatever chance would have made it.
const CLUMPING: usize = 3;

/// A quarter of the year, in a thicket or on the map of Seasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    /// Brings blossoms.
    Spring,
    /// Brings knots.
    Summer,
    /// Brings conkers.
    Autumn,
    /// Brings frost.
    Winter,
}

impl Season {
    /// In the order of the year.
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    /// Levels count from 1.
    pub fn of_level(level: u16) -> Self {
        Self::ALL[usize::from(level.saturating_sub(1) / LEVELS_A_SEASON) % Self::ALL.len()]
    }

    /// With a capital, as on the map.
    pub const fn name(self) -> &'static str {
        ["Spring", "Summer", "Autumn", "Winter"][self as usize]
    }
}

/// What is announced with one row, and happens with the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omen {
    /// The row is all of this kind.
    Glut(Fruit),
    /// Frost takes the lowest fruit of every other column.
    ColdSnap,
    /// The row after it is held back.
    Lull,
}

/// Rows count from 1. The board that a game starts with is row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    /// It sets how many kinds there are at first.
    pub pace: Pace,
    /// The deal's, from 1 to [`LAST_DEAL`](super::LAST_DEAL).
    pub number: u16,
}

impl Calendar {
    /// From 1, once this row has come.
    pub fn level(row: u16) -> u16 {
        row / ROWS_A_LEVEL + 1
    }

    /// Each season adds one.
    pub fn kinds(self, row: u16) -> usize {
        (self.pace.first_kinds() + usize::from(row / ROWS_A_SEASON)).min(MOST_KINDS)
    }

    /// Each season has one, and each year has all three.
    pub fn event(self, row: u16) -> Option<Omen> {
        if row % ROWS_A_SEASON != EVENT_ROW {
            return None;
        }
        let glut = Omen::Glut(self.any_fruit(row, &mut self.chance(Draw::Glut, row)));
        let events = match self.chance(Draw::Events, year(row)).below(2) {
            0 => [glut, Omen::Lull, glut, Omen::ColdSnap],
            _ => [Omen::Lull, glut, Omen::ColdSnap, Omen::Lull],
        };
        Some(events[Season::of_level(Self::level(row)) as usize])
    }

    /// A board takes as many of these as it is wide. Most of them are fruit.
    pub fn pieces(self, row: u16) -> [Piece; MAX_WIDTH] {
        if let Some(Omen::Glut(kind)) = self.event(row) {
            return [Piece::Fruit(kind); _];
        }
        let chance = &mut self.chance(Draw::Row, row);
        let mut pieces = self.fruit(row, chance);
        let season = Season::of_level(Self::level(row));
        // Frost is the mildest of them.
        let count = (year(row) + 1).min(MOST_ODD_PIECES) + u16::from(season == Season::Winter);
        for _ in 0..count {
            // A short row must have them too.
            pieces[chance.below(WIDTH - 1)] = match season {
                Season::Spring => Piece::Blossom,
                Season::Summer => Piece::Knot,
                Season::Autumn => Piece::Conker,
                Season::Winter => Piece::Frosted(self.any_fruit(row, chance)),
            };
        }
        pieces
    }

    /// The plain rows that fill an empty board, under the row that is due.
    pub fn filling(self, row: u16) -> impl Iterator<Item = [Piece; MAX_WIDTH]> {
        let mut chance = self.chance(Draw::Filling, row);
        core::iter::repeat_with(move || self.fruit(row, &mut chance))
    }

    fn fruit(self, row: u16, chance: &mut Rng) -> [Piece; MAX_WIDTH] {
        let mut kind = self.any_fruit(row, chance);
        core::array::from_fn(|_| {
            if chance.below(8) >= CLUMPING {
                kind = self.any_fruit(row, chance);
            }
            Piece::Fruit(kind)
        })
    }

    fn any_fruit(self, row: u16, chance: &mut Rng) -> Fruit {
        kind_of(self.number, chance.below(self.kinds(row)))
    }

    fn chance(self, draw: Draw, index: u16) -> Rng {
        let mut deal = Rng::new(u32::from(self.number) << 2 | draw as u32);
        Rng::new(deal.next_u32() ^ u32::from(index))
    }
}

/// Each has a stream of chance of its own.
enum Draw {
    Row,
    Filling,
    Glut,
    Events,
}

/// From 0.
fn year(row: u16) -> u16 {
    row / ROWS_A_SEASON / Season::ALL.len() as u16
}
