//! The year's story. Medlar keeps a medlar that nobody can bite, and only Old Frost can make it sweet.

mod autumn;
mod ending;
mod spring;
mod summer;
mod winter;

use logic::Character::{self, Medlar};
use logic::Fruit;
use logic::bough::twist::Visitor;

use super::figure::Figure::{self, Friend, Guest, Thing};
use super::figure::Prop::*;
use super::script::Cue::*;
use super::script::{Beat, Scene, Set};
use super::stage::HANGING;
use crate::games::bough::visitors::Pose;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::particles;
pub use ending::{CREDITS, ENDING};
pub use spring::OPENING;

/// Into summer, autumn and winter.
pub static TURNS: [&Scene; 3] = [&spring::TURN, &summer::TURN, &autumn::TURN];

/// By [`Visitor`].
pub static VISITS: [&Visit; 8] = [
    &spring::BURR,
    &spring::TANSY,
    &summer::SIXPENCE,
    &summer::QUEEN,
    &autumn::LOAM,
    &autumn::GALE,
    &winter::VESPER,
    &winter::FROST,
];

pub struct Visit {
    pub arrival: Scene,
    pub parting: Scene,
}

// The bits among the lessons that have been seen. Saves hold them, so they stay as they are.
const SUMMER_BIT: u8 = 33;
const OPENING_BIT: u8 = 72;
const FIRST_ARRIVAL_BIT: u8 = 73;
const FIRST_PARTING_BIT: u8 = 81;
const ENDING_BIT: u8 = 89;
const CREDITS_BIT: u8 = 90;

const MEDLAR: Figure = Friend(Medlar);
const HARD_MEDLAR: Figure = Thing(HardMedlar);
const APPLE: Figure = Thing(Pick(Fruit::Apple));
const PEAR: Figure = Thing(Pick(Fruit::Pear));
const FIG: Figure = Thing(Pick(Fruit::Fig));

/// Where Medlar stands, and where a visitor does.
const HOME: i32 = 84;
const AWAY: i32 = 172;
/// Where Medlar holds something out, and how high.
const PAWS: i32 = HOME + 17;
const HELD: i32 = 4;
/// Out of sight.
const LEFT_WING: i32 = -30;
const RIGHT_WING: i32 = 270;

const fn story(seen_bit: u8, scenery: Scenery, baskets: usize, beats: &'static [Beat]) -> Scene {
    Scene { name: "story", seen_bit, scenery, set: Set::Orchard { baskets }, beats }
}

/// It starts in the last light of a season, whose basket is full.
const fn turn(season: usize, beats: &'static [Beat]) -> Scene {
    story(SUMMER_BIT + season as u8, scenery::TIMES_OF_DAY[season][2], season + 1, beats)
}

/// The visitor's tune ends with the round, and the season's comes back.
const fn visit(visitor: Visitor, arrival: &'static [Beat], parting: &'static [Beat]) -> Visit {
    let (number, place) = (visitor as u8, scenery::of_visit(visitor));
    let afterwards = Scenery { tune: scenery::SEASONS[place.season].tune, ..place };
    Visit {
        arrival: story(FIRST_ARRIVAL_BIT + number, place, place.season, arrival),
        parting: story(FIRST_PARTING_BIT + number, afterwards, place.season, parting),
    }
}
