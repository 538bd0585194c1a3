//! Where a screen is set: its backdrop, its weather and its tune.

use agb_tracker::Track;

use crate::art::{cast, places};
use crate::console::video::Backdrop;
use crate::sounds::tunes;
use gba::draw::Weather;

#[derive(Clone, Copy)]
pub struct Place {
    pub backdrop: &'static Backdrop,
    pub weather: Option<&'static Weather>,
    pub tune: &'static Track,
    /// Which of the four seasons' foliage a tree has here, from spring.
    pub season: usize,
}

const fn place(backdrop: &'static Backdrop, weather: &'static Weather, tune: &'static Track) -> Place {
    Place { backdrop, weather: Some(weather), tune, season: 0 }
}

static PETALS: Weather = Weather { mote: &cast::PETAL, speed: (-5, 7), sway: 8, count: 4 };
static FIREFLIES: Weather = Weather { mote: &cast::FIREFLY, speed: (2, -2), sway: 12, count: 4 };
static LEAVES: Weather = Weather { mote: &cast::FALLEN_LEAF, speed: (9, 10), sway: 10, count: 4 };
static FLAKES: Weather = Weather { mote: &cast::FLAKE, speed: (-2, 8), sway: 4, count: 4 };
static CHAFF: Weather = Weather { mote: &cast::CHAFF, speed: (3, 4), sway: 10, count: 4 };
static DUST: Weather = Weather { mote: &cast::MOTE, speed: (2, 2), sway: 5, count: 2 };

pub const TITLE: Place = place(&places::TITLE, &PETALS, &tunes::TITLE);
pub const SEASONS: [Place; 4] = [
    place(&places::SPRING, &PETALS, &tunes::SPRING),
    Place { season: 1, ..place(&places::SUMMER, &FIREFLIES, &tunes::SUMMER) },
    Place { season: 2, ..place(&places::AUTUMN, &LEAVES, &tunes::AUTUMN) },
    Place { season: 3, ..place(&places::WINTER, &FLAKES, &tunes::WINTER) },
];
pub const MAPS: [Place; 4] = [
    Place { backdrop: &places::MAP_SPRING, ..SEASONS[0] },
    Place { backdrop: &places::MAP_SUMMER, ..SEASONS[1] },
    Place { backdrop: &places::MAP_AUTUMN, ..SEASONS[2] },
    Place { backdrop: &places::MAP_WINTER, ..SEASONS[3] },
];
pub const OVERGROWTH: Place = Place { tune: &tunes::OVERGROWTH, ..SEASONS[1] };
pub const RIDDLES: Place = Place { tune: &tunes::RIDDLES, ..SEASONS[2] };
pub const DUEL: Place = place(&places::GREEN, &PETALS, &tunes::DUEL);
pub const RIDDLE_MAP: Place = Place { backdrop: &places::GREEN, ..RIDDLES };
pub const ENDING: Place = Place { tune: &tunes::ENDING, ..SEASONS[3] };
pub const CREDITS: Place = Place { tune: &tunes::ENDING, ..TITLE };
pub const BARN: Place = place(&places::BARN, &CHAFF, &tunes::CARTLOAD);
pub const CELLAR: Place = place(&places::CELLAR, &DUST, &tunes::PRESS);
