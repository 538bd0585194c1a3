//! What is behind a scene: its backdrop, its weather and its tune.

use agb_tracker::Track;
use gba::draw::Weather;
use gba::video::Backdrop;
use logic::bough::twist::Visitor;
use logic::campaign::{BYWAYS, Place, Route};
use logic::level::Level;

use crate::art::{cast, places};
use crate::levels::YEAR;
use crate::sounds::tunes;

#[derive(Clone, Copy)]
pub struct Scenery {
    pub backdrop: &'static Backdrop,
    pub weather: Option<&'static Weather>,
    pub tune: &'static Track,
    /// Which of the four seasons' foliage a tree has here, from spring.
    pub season: usize,
}

const fn scenery(backdrop: &'static Backdrop, weather: &'static Weather, tune: &'static Track) -> Scenery {
    Scenery { backdrop, weather: Some(weather), tune, season: 0 }
}

const fn stage(backdrop: &'static Backdrop, season: usize) -> Scenery {
    Scenery { backdrop, weather: None, tune: &tunes::DUEL, season }
}

static PETALS: Weather = Weather { mote: &cast::PETAL, speed: (-5, 7), sway: 8, count: 4 };
static FIREFLIES: Weather = Weather { mote: &cast::FIREFLY, speed: (2, -2), sway: 12, count: 4 };
static LEAVES: Weather = Weather { mote: &cast::FALLEN_LEAF, speed: (9, 10), sway: 10, count: 4 };
static FLAKES: Weather = Weather { mote: &cast::FLAKE, speed: (-2, 8), sway: 4, count: 4 };
static GUSTS: Weather = Weather { mote: &cast::FALLEN_LEAF, speed: (30, 6), sway: 6, count: 4 };
static CHAFF: Weather = Weather { mote: &cast::CHAFF, speed: (3, 4), sway: 10, count: 4 };
static DUST: Weather = Weather { mote: &cast::MOTE, speed: (2, 2), sway: 5, count: 2 };

pub const TITLE: Scenery = scenery(&places::TITLE, &PETALS, &tunes::TITLE);
pub const SEASONS: [Scenery; 4] = [
    scenery(&places::SPRING, &PETALS, &tunes::SPRING),
    Scenery { season: 1, ..scenery(&places::SUMMER, &FIREFLIES, &tunes::SUMMER) },
    Scenery { season: 2, ..scenery(&places::AUTUMN, &LEAVES, &tunes::AUTUMN) },
    Scenery { season: 3, ..scenery(&places::WINTER, &FLAKES, &tunes::WINTER) },
];
/// The places that each season's path passes through, from morning to night.
pub static TIMES_OF_DAY: [[Scenery; 3]; 4] = [
    [
        Scenery { backdrop: &places::SPRING_DAWN, ..SEASONS[0] },
        Scenery { backdrop: &places::SPRING_BROOK, ..SEASONS[0] },
        SEASONS[0],
    ],
    [
        Scenery { backdrop: &places::SUMMER_NOON, weather: Some(&CHAFF), ..SEASONS[1] },
        SEASONS[1],
        Scenery { backdrop: &places::SUMMER_NIGHT, ..SEASONS[1] },
    ],
    [
        Scenery { backdrop: &places::AUTUMN_MIST, ..SEASONS[2] },
        SEASONS[2],
        Scenery { backdrop: &places::AUTUMN_STORM, weather: Some(&GUSTS), ..SEASONS[2] },
    ],
    [
        Scenery { backdrop: &places::WINTER_POND, ..SEASONS[3] },
        SEASONS[3],
        Scenery { backdrop: &places::WINTER_NIGHT, ..SEASONS[3] },
    ],
];
pub const OVERGROWTH: Scenery = Scenery { tune: &tunes::OVERGROWTH, ..SEASONS[1] };
pub const RIDDLES: Scenery = Scenery { tune: &tunes::RIDDLES, ..SEASONS[2] };
pub const DUEL: Scenery = scenery(&places::GREEN, &PETALS, &tunes::DUEL);
/// Where each character is met at Duel. Two boards leave no time for weather.
pub static STAGES: [Scenery; 6] = [
    stage(&places::GREEN, 0),
    stage(&places::HEDGEROW, 2),
    stage(&places::MEADOW, 1),
    stage(&places::ROOFTOPS, 2),
    stage(&places::SETT, 1),
    stage(&places::BELFRY, 3),
];
pub const RIDDLE_MAP: Scenery = Scenery { backdrop: &places::MAZE, ..RIDDLES };
pub const PACKS: Scenery = Scenery { tune: TITLE.tune, ..DUEL };
pub const ENDING: Scenery = Scenery { tune: &tunes::ENDING, ..SEASONS[3] };
pub const CREDITS: Scenery = Scenery { tune: &tunes::ENDING, ..TITLE };
pub const BANDSTAND: Scenery = scenery(&places::BANDSTAND, &FIREFLIES, &tunes::TITLE);
pub const BARN: Scenery = scenery(&places::BARN, &CHAFF, &tunes::CARTLOAD);
/// The backs of the carts of Side by side are scenery, so that they keep still when a load slides.
pub const CARTS: Scenery = Scenery { backdrop: &places::CARTS, weather: None, ..BARN };
/// For a cart that is too wide for the barn's doorway.
pub const YARD: Scenery = Scenery { backdrop: &places::YARD, ..BARN };
pub const CELLAR: Scenery = scenery(&places::CELLAR, &DUST, &tunes::PRESS);
pub const BOTTLE_STORE: Scenery = Scenery { backdrop: &places::SHELF, ..CELLAR };
pub const SHELF: Scenery = Scenery { tune: &tunes::VINTAGE, ..BOTTLE_STORE };

/// Each season's own page, and then those of its byways.
static MAPS: [[&Backdrop; 1 + BYWAYS]; 4] = [
    [&places::MAP_SPRING, &places::PRIMROSE_LANE, &places::LAMBS_LEA, &places::CUCKOO_COPSE],
    [&places::MAP_SUMMER, &places::HAY_MEADOW, &places::MILL_STREAM, &places::SHELL_COVE],
    [&places::MAP_AUTUMN, &places::BRAMBLE_WALK, &places::BEECH_HANGER, &places::MISTY_HOLLOW],
    [&places::MAP_WINTER, &places::HOLLY_RIDE, &places::SKATERS_POND, &places::LANTERN_HILL],
];
static SEASONS_TUNES: [[&Track; 2]; 4] = [
    [&tunes::SPRING, &tunes::SPRING_2],
    [&tunes::SUMMER, &tunes::SUMMER_2],
    [&tunes::AUTUMN, &tunes::AUTUMN_2],
    [&tunes::WINTER, &tunes::WINTER_2],
];
/// In the order of the year.
static VISITORS_TUNES: [&Track; 8] = [
    &tunes::BURR,
    &tunes::TANSY,
    &tunes::SIXPENCE,
    &tunes::QUEEN,
    &tunes::LOAM,
    &tunes::GALE,
    &tunes::VESPER,
    &tunes::FROST,
];

pub const fn of_vat(is_vintage: bool) -> Scenery {
    if is_vintage { Scenery { tune: SHELF.tune, ..CELLAR } } else { CELLAR }
}

pub fn of_map(route: Route) -> Scenery {
    Scenery { backdrop: MAPS.as_flattened()[route.index()], ..SEASONS[route.season as usize] }
}

/// A season's first visitor comes at its second time of day, and the other at its third. Each brings a tune.
pub const fn of_visit(visitor: Visitor) -> Scenery {
    let number = visitor as usize;
    Scenery { tune: VISITORS_TUNES[number], ..TIMES_OF_DAY[number / 2][1 + number % 2] }
}

/// For a round of Seasons. The times of day and the two tunes take turns along its route.
pub fn of_round(round: Level) -> Scenery {
    let Place { route, step } = YEAR.place_of(round);
    at_step(route.season as usize, step, YEAR.outline(round).visitor)
}

/// A pack goes through the year, with a day in each season.
pub fn of_added_round(round: Level, visitor: Option<Visitor>) -> Scenery {
    at_step(round.index() / TIMES_OF_DAY[0].len() % TIMES_OF_DAY.len(), round.index(), visitor)
}

fn at_step(season: usize, step: usize, visitor: Option<Visitor>) -> Scenery {
    let (places, tunes) = (&TIMES_OF_DAY[season], &SEASONS_TUNES[season]);
    let in_turn = Scenery { tune: tunes[step % tunes.len()], ..places[step % places.len()] };
    // A visitor needs the sprites that the weather would take.
    visitor.map_or(in_turn, |visitor| Scenery { weather: None, ..of_visit(visitor) })
}
