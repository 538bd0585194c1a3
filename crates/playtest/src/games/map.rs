//! The map of the year: how a [`Player`] gets about on it, and a walk over its pages.

use logic::bough::Season;
use logic::campaign::{Place, Route, STOPS};
use logic::level::Level;
use logic::profile::{LevelBest, Profile};

use super::levels::{self, SEASONS, YEAR};
use super::{Entry, profiles};
use crate::tour::Album;
use crate::{Keys, Player};

/// More presses than any way across a page takes.
const PATIENCE: usize = 2 * STOPS;

/// Steps count from 0. It panics past the end of the route.
#[track_caller]
pub fn round_at(route: Route, step: usize) -> Level {
    YEAR.round_at(Place { route, step }).expect("the route is that long")
}

/// Of a season's main path, from 0.
#[track_caller]
pub fn stop(season: Season, step: usize) -> Level {
    round_at(Route::main_path(season), step)
}

impl Player {
    /// That of the page which is up.
    pub fn route(&self) -> Route {
        Route::all().nth(self.value("route") as usize).expect("the map shows a route")
    }

    /// Nothing at a gate or the bandstand.
    pub fn place(&self) -> Option<Place> {
        let index = usize::try_from(self.value("round")).ok()?;
        Some(YEAR.place_of(levels::at(*SEASONS, index)))
    }

    /// From anywhere on the map to a round that is open.
    #[track_caller]
    pub fn walk_to(&mut self, round: Level) -> &mut Self {
        let goal @ Place { route, step } = YEAR.place_of(round);
        if self.route() != route && route.is_main_path() {
            self.turn_to_season(route.season);
        } else if self.route() != route {
            self.walk_to_gate(route).press(Keys::A);
        }
        self.steer_until(&goal.to_string(), |player| match player.place() {
            None => Some(Keys::UP),
            Some(here) if here == goal => None,
            Some(here) => {
                Some(if (here.step < step) == is_in_top_row(here) { Keys::RIGHT } else { Keys::LEFT })
            }
        })
    }

    /// From anywhere on the map. It stops in front of the gate, open or shut.
    #[track_caller]
    pub fn walk_to_gate(&mut self, byway: Route) -> &mut Self {
        self.turn_to_season(byway.season).steer_until(byway.name(), |player| {
            let (gate, goal) = (player.value("gate"), byway.index() as i32);
            match player.place() {
                _ if gate == goal => None,
                _ if gate >= 0 => Some(if gate < goal { Keys::RIGHT } else { Keys::LEFT }),
                here => Some(if here.is_none_or(is_in_top_row) { Keys::DOWN } else { Keys::UP }),
            }
        })
    }

    /// From a season's own page.
    #[track_caller]
    pub fn walk_to_bandstand(&mut self) -> &mut Self {
        self.steer_until("the bandstand", |player| (!player.is("bandstand")).then_some(Keys::UP))
    }

    #[track_caller]
    fn turn_to_season(&mut self, season: Season) -> &mut Self {
        self.steer_until(season.name(), |player| match player.route() {
            route if !route.is_main_path() => Some(Keys::B),
            route if route.season == season => None,
            route => Some(if (route.season as usize) < season as usize { Keys::R } else { Keys::L }),
        })
    }

    /// Presses what `next` asks for, until it asks for nothing.
    #[track_caller]
    fn steer_until(&mut self, goal: &str, next: impl Fn(&Self) -> Option<Keys>) -> &mut Self {
        for _ in 0..PATIENCE {
            let Some(keys) = next(self) else { return self };
            self.press(keys);
        }
        panic!("the map does not lead to {goal}");
    }
}

fn is_in_top_row(place: Place) -> bool {
    place.step < YEAR.rounds(place.route).len().div_ceil(2)
}

/// Has come as far as this round, with mixed results.
fn reach_with_bests(save: &mut Profile, round: Level) {
    profiles::reach_round(save, round.index(), |won| 3 - (won % 3) as u8);
    for (count, (id, best)) in save.bests().collect::<Vec<_>>().into_iter().enumerate() {
        let has_gold_leaf = best.acorns == 3 && count % 2 == 0;
        save.record_win(id, LevelBest { moves: Some(17), score: 12_480, has_gold_leaf, ..best });
    }
    save.milestones.edit().lessons_seen = u128::MAX;
}

/// Pictures of a new map, its news, and a main path and a byway of each season.
pub fn walk(album: &mut Album) {
    let on_the_map = |fill: &dyn Fn(&mut Profile)| {
        let mut player = Player::with_profile(fill);
        player.enter(Entry::Seasons).expect("map").wait(4);
        player
    };
    let [lane, ..] = Route::byways(Season::Spring);
    album.take("map-new", &mut on_the_map(&|_| {}));
    album.take("map-gate-shut", on_the_map(&|_| {}).walk_to_gate(lane).wait(20));
    let player = &mut on_the_map(&|save| {
        profiles::reach_round(save, stop(Season::Spring, 3).index(), |_| 2);
        save.milestones.edit().byways_told = 0;
    });
    album.take("map-news", player.wait(8));
    for (number, season) in Season::ALL.into_iter().enumerate() {
        let (name, byway) = (season.name().to_lowercase(), Route::byways(season)[number % 3]);
        let player = &mut on_the_map(&|save| reach_with_bests(save, stop(season, 6 + 3 * number)));
        album.take(&format!("map-{name}"), player.walk_to(stop(season, 4 + 3 * number)).wait(20));
        let player = &mut on_the_map(&|save| reach_with_bests(save, round_at(byway, 2)));
        album.take(&format!("byway-{name}"), player);
    }
}
