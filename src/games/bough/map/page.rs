//! One page of the map: where its stops and gates are, and where the pad leads among them.
//! The backdrops in `gfx/places` are drawn to these measures.

use alloc::vec::Vec;

use gba::draw::{Point, vec2, wave};
use logic::campaign::{BYWAYS, Place, Route, STOPS, YearProgress};
use logic::level::Level;

use crate::levels::YEAR;

/// Of the main path's stops. The first half run to the right, and the second half back.
const STOPS_ACROSS: [i32; STOPS] = [18, 45, 72, 99, 126, 153, 180, 214, 212, 185, 158, 131, 104, 77, 50, 19];
/// Of each byway: its gate, and its sign.
const GATES: [[Point; 2]; BYWAYS] =
    [[vec2(79, 72), vec2(49, 75)], [vec2(152, 73), vec2(123, 75)], [vec2(181, 75), vec2(210, 74)]];
/// Of a byway's first and last stops.
const BYWAY_ENDS: [i32; 2] = [24, 214];
pub const BANDSTAND: Point = vec2(60, 23);

/// Something that the walker can stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Stop(Place),
    Gate(Route),
    Bandstand,
}

impl Spot {
    pub fn of_round(round: Level) -> Self {
        Self::Stop(YEAR.place_of(round))
    }

    pub fn round(self) -> Option<Level> {
        if let Self::Stop(place) = self { YEAR.round_at(place) } else { None }
    }

    pub fn centre(self) -> Point {
        match self {
            Self::Stop(place) => stop_centre(place),
            Self::Gate(byway) => gate_and_sign(byway)[0],
            Self::Bandstand => BANDSTAND,
        }
    }

    /// From the top of the page.
    fn row(self) -> i32 {
        match self {
            Self::Bandstand => 0,
            Self::Stop(place) if !is_on_the_way_back(place) => 1,
            Self::Gate(_) => 2,
            Self::Stop(_) => 3,
        }
    }
}

pub fn gate_and_sign(byway: Route) -> [Point; 2] {
    GATES[byway.byway_number().unwrap_or(0)]
}

fn stops_a_row(route: Route) -> usize {
    YEAR.rounds(route).len().div_ceil(2)
}

fn is_on_the_way_back(place: Place) -> bool {
    place.step >= stops_a_row(place.route)
}

fn stop_centre(place @ Place { route, step }: Place) -> Point {
    let is_back = is_on_the_way_back(place);
    let (x, top_row, sway) = if route.is_main_path() {
        (STOPS_ACROSS[step], 44, 3)
    } else {
        let ([left, right], stops) = (BYWAY_ENDS, stops_a_row(route));
        let column = if is_back { 2 * stops - 1 - step } else { step };
        (left + (right - left) * column as i32 / (stops as i32 - 1).max(1), 46, 5)
    };
    vec2(x, if is_back { 98 } else { top_row } + wave(x as u32 / 2, sway))
}

/// A season's main path with the gates of its byways, or one byway.
pub struct Page {
    pub route: Route,
    /// The open stops in their order, and then the rest.
    spots: Vec<Spot>,
}

impl Page {
    pub fn new(route: Route, progress: &YearProgress) -> Self {
        let mut page = Self { route, spots: Vec::new() };
        let open =
            page.stops().filter(|&(_, round)| progress.is_open(round)).map(|(place, _)| Spot::Stop(place));
        let bandstand = route.is_main_path().then_some(Spot::Bandstand);
        page.spots = open.chain(page.gates().map(Spot::Gate)).chain(bandstand).collect();
        page
    }

    pub fn stops(&self) -> impl Iterator<Item = (Place, Level)> + use<> {
        let route = self.route;
        YEAR.rounds(route).enumerate().map(move |(step, round)| (Place { route, step }, round))
    }

    /// A byway without rounds has none.
    pub fn gates(&self) -> impl Iterator<Item = Route> + use<> {
        let is_main_path = self.route.is_main_path();
        Route::byways(self.route.season)
            .into_iter()
            .filter(move |&it| is_main_path && YEAR.rounds(it).len() > 0)
    }

    /// To the right for a `step` of 1, or to the left for -1. From the end of a row, the path leads round its bend.
    pub fn beside(&self, from: Spot, step: i32) -> Option<Spot> {
        let Spot::Stop(place) = from else {
            let way = |spot: &Spot| (spot.centre().x - from.centre().x) * step;
            return self
                .spots
                .iter()
                .copied()
                .filter(|it| it.row() == from.row() && way(it) > 0)
                .min_by_key(way);
        };
        let is_onward = (step > 0) != is_on_the_way_back(place);
        let at = self.spots.iter().position(|&spot| spot == from)?;
        let next = if is_onward { at + 1 } else { at.checked_sub(1)? };
        self.spots.get(next).copied().filter(|spot| matches!(spot, Spot::Stop(_)))
    }

    /// The nearest in the next row that has any: downward for a `step` of 1, or upward for -1.
    pub fn below(&self, from: Spot, step: i32) -> Option<Spot> {
        let (rows_away, x) = (|spot: &Spot| (spot.row() - from.row()) * step, from.centre().x);
        let ahead = self.spots.iter().copied().filter(|spot| rows_away(spot) > 0);
        ahead.min_by_key(|spot| (rows_away(spot), (spot.centre().x - x).abs()))
    }

    /// The next page of its kind that can be entered: later in the year for a `step` of 1, or earlier for -1.
    pub fn neighbour(&self, step: i32, progress: &YearProgress) -> Option<Route> {
        let way = |route: &Route| (route.index() as i32 - self.route.index() as i32) * step;
        let alike = Route::all().filter(|route| route.is_main_path() == self.route.is_main_path());
        alike.filter(|route| way(route) > 0 && progress.can_enter(*route)).min_by_key(way)
    }
}
