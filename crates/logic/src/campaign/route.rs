//! The shape of a season: a main path, and the byways that leave it.

use core::fmt;

use crate::bough::Season;

/// Of each season's main path.
pub const STOPS: usize = 16;
/// The stops, from 0, at which a visitor bars the way.
pub const VISITS: [usize; 2] = [7, 15];
/// Of each season.
pub const BYWAYS: usize = 3;

/// The stops, from 0, at which the byways leave. The map's backdrops show them there.
const FORKS: [usize; BYWAYS] = [2, 5, 10];

/// Names and prices. Two acorns for each stop of the main path pay for a season's byways before it ends.
const SIGNPOSTS: [[(&str, u16); BYWAYS]; 4] = [
    [("Primrose Lane", 6), ("Lambs' Lea", 14), ("Cuckoo Copse", 24)],
    [("Hay Meadow", 34), ("Mill Stream", 44), ("Shell Cove", 54)],
    [("Bramble Walk", 64), ("Beech Hanger", 74), ("Misty Hollow", 84)],
    [("Holly Ride", 94), ("Skaters' Pond", 104), ("Lantern Hill", 114)],
];

/// What a byway's signpost says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Byway {
    /// Such as `Mill Stream`.
    pub name: &'static str,
    /// The stop of the main path, from 0, at which it leaves.
    pub fork: usize,
    /// The acorns that open it. They are not spent.
    pub price: u16,
}

/// A season's main path, or one of its byways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The page of the map that it is on.
    pub season: Season,
    byway: Option<u8>,
}

impl Route {
    /// The length of [`Self::all`].
    pub const COUNT: usize = Season::ALL.len() * (1 + BYWAYS);

    /// Its [`STOPS`] lead on into the next season.
    pub const fn main_path(season: Season) -> Self {
        Self { season, byway: None }
    }

    /// In the order in which they leave the main path.
    pub fn byways(season: Season) -> [Self; BYWAYS] {
        core::array::from_fn(|number| Self { season, byway: Some(number as u8) })
    }

    /// Season by season: the main path, and then the byways.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_season = |season| core::iter::once(Self::main_path(season)).chain(Self::byways(season));
        Season::ALL.into_iter().flat_map(of_season)
    }

    /// Among [`Self::all`].
    pub fn index(self) -> usize {
        self.season as usize * (1 + BYWAYS) + self.byway_number().map_or(0, |number| number + 1)
    }

    /// Otherwise it is a byway.
    pub fn is_main_path(self) -> bool {
        self.byway.is_none()
    }

    /// Among its season's, from 0.
    pub fn byway_number(self) -> Option<usize> {
        self.byway.map(usize::from)
    }

    /// Nothing for a main path.
    pub fn byway(self) -> Option<Byway> {
        let number = self.byway_number()?;
        let (name, price) = SIGNPOSTS[self.season as usize][number];
        Some(Byway { name, fork: FORKS[number], price })
    }

    /// A main path has its season's.
    pub fn name(self) -> &'static str {
        self.byway().map_or(self.season.name(), |byway| byway.name)
    }

    /// Only the main path goes on.
    pub(super) fn in_next_season(self) -> Option<Self> {
        let season = Season::ALL.get(self.season as usize + 1).filter(|_| self.is_main_path())?;
        Some(Self::main_path(*season))
    }
}

/// Where a round lies. It is displayed as `Summer 7` or `Mill Stream 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The main path or the byway that it is on.
    pub route: Route,
    /// From 0.
    pub step: usize,
}

impl Place {
    /// Whether it is one of the main path's [`VISITS`].
    pub fn is_visit(self) -> bool {
        self.route.is_main_path() && VISITS.contains(&self.step)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.route.name(), self.step + 1)
    }
}
