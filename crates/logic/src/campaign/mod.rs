//! The year of Seasons: where each round lies, and which of them a player can reach.

mod progress;
mod route;

pub use progress::YearProgress;
pub use route::{BYWAYS, Byway, Place, Route, STOPS, VISITS};

use crate::bough::twist::{Twist, Visitor};
use crate::level::{Level, LevelList};

/// What the map needs of a round. Unpacking the round itself takes a good part of a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundOutline {
    /// As in its file.
    pub name: &'static str,
    /// The shots that earn three acorns.
    pub par: Option<u8>,
    /// Empty for a plain round, and for a visit.
    pub twists: &'static [Twist],
    /// Who has to be beaten in it.
    pub visitor: Option<Visitor>,
    /// Its place among the 120 rounds of release 0.1.0.
    pub released_place: Option<u8>,
}

/// Every round lies on exactly one route.
#[derive(Debug)]
pub struct Campaign {
    /// Every round of the year.
    pub levels: LevelList,
    /// In the order of `levels`.
    pub outlines: &'static [RoundOutline],
    /// The rounds of each of [`Route::all`], as indices into `levels`.
    pub routes: [&'static [u16]; Route::COUNT],
}

impl Campaign {
    /// In the order in which they are met. A byway may have none.
    pub fn rounds(&self, route: Route) -> impl ExactSizeIterator<Item = Level> + use<> {
        let levels = self.levels;
        let level =
            move |&index: &u16| Level::at(levels, index.into()).expect("a route has only these levels");
        self.routes[route.index()].iter().map(level)
    }

    /// Nothing beyond the end of its route.
    pub fn round_at(&self, Place { route, step }: Place) -> Option<Level> {
        Level::at(self.levels, (*self.routes[route.index()].get(step)?).into())
    }

    /// The round must be one of its `levels`.
    pub fn place_of(&self, round: Level) -> Place {
        let on = |route: Route| {
            let step = self.routes[route.index()].iter().position(|&it| usize::from(it) == round.index())?;
            Some(Place { route, step })
        };
        Route::all().find_map(on).expect("every round lies on a route")
    }

    /// The round must be one of its `levels`.
    pub fn outline(&self, round: Level) -> &'static RoundOutline {
        &self.outlines[round.index()]
    }

    /// The main path goes on into the next season, and a byway ends.
    pub fn after(&self, round: Level) -> Option<Level> {
        let Place { route, step } = self.place_of(round);
        let next_season = || self.rounds(route.in_next_season()?).next();
        self.round_at(Place { route, step: step + 1 }).or_else(next_season)
    }

    /// Whether it is the last stop of winter.
    pub fn is_finale(&self, round: Level) -> bool {
        self.place_of(round).route.is_main_path() && self.after(round).is_none()
    }
}
