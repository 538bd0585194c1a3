//! What the acorns of Seasons open, besides byways: tunes for the bandstand, and ornaments for the garden.

use core::ops::Range;

use agb_tracker::Track;
use gba::draw::{Image, vec2};
use logic::bough::twist::Visitor;
use logic::profile::Profile;

use crate::art::cottage;
use crate::levels;
use crate::screens::garden::Ornament;
use crate::sounds::tunes;

pub const ALL_ACORNS: u32 = 3 * levels::SEASONS.len() as u32;

pub struct Tune {
    pub price: u32,
    pub track: &'static Track,
    pub title: &'static str,
    pub heard_in: Occasion,
    pub rows_a_beat: u32,
}

pub enum Occasion {
    Place(&'static str),
    Visit(Visitor),
}

const fn tune(
    price: u32,
    track: &'static Track,
    title: &'static str,
    heard_in: Occasion,
    rows_a_beat: u32,
) -> Tune {
    Tune { price, track, title, heard_in, rows_a_beat }
}

/// By price. The main path alone cannot pay for a visitor's tune before the visit.
pub static TUNES: [Tune; 25] = {
    use Occasion::{Place, Visit};
    [
        tune(0, &tunes::TITLE, "The Orchard Gate", Place("The title"), 4),
        tune(3, &tunes::SPRING, "Petals on the Path", Place("Spring"), 6),
        tune(15, &tunes::SPRING_2, "Maypole Ribbons", Place("Spring"), 2),
        tune(24, &tunes::BURR, "Mind the Prickles", Visit(Visitor::Burr), 4),
        tune(36, &tunes::RIDDLES, "Which Pip First", Place("Riddles"), 2),
        tune(48, &tunes::TANSY, "By a Hare's Breadth", Visit(Visitor::Tansy), 3),
        tune(56, &tunes::SUMMER, "Long Grass", Place("Summer"), 3),
        tune(64, &tunes::SUMMER_2, "Cherries in a Hat", Place("Summer"), 2),
        tune(72, &tunes::SIXPENCE, "Finders Keepers", Visit(Visitor::Sixpence), 3),
        tune(84, &tunes::CARTLOAD, "One More Crate", Place("Cartload"), 4),
        tune(96, &tunes::QUEEN, "Her Majesty's Sting", Visit(Visitor::Queen), 6),
        tune(108, &tunes::AUTUMN, "What the Wind Took", Place("Autumn"), 3),
        tune(120, &tunes::AUTUMN_2, "Quinces on the Sill", Place("Autumn"), 2),
        tune(128, &tunes::MARKET, "Two a Penny", Place("Market Day"), 3),
        tune(135, &tunes::LOAM, "Who Woke the Badger", Visit(Visitor::Loam), 2),
        tune(150, &tunes::PRESS, "Under the Stair", Place("Cider Press"), 4),
        tune(165, &tunes::GALE, "Hold On to Your Hat", Visit(Visitor::Gale), 4),
        tune(180, &tunes::WINTER, "Frost on the Latch", Place("Winter"), 4),
        tune(200, &tunes::WINTER_2, "Runners on the Snow", Place("Winter"), 2),
        tune(210, &tunes::VINTAGE, "Laid Down for Later", Place("Vintages"), 2),
        tune(220, &tunes::VESPER, "Whatever You Play", Visit(Visitor::Vesper), 2),
        tune(245, &tunes::OVERGROWTH, "Bramble and Bindweed", Place("Overgrowth"), 7),
        tune(270, &tunes::DUEL, "Pip for Pip", Place("Duel"), 3),
        tune(300, &tunes::FROST, "The Longest Night", Visit(Visitor::Frost), 4),
        tune(330, &tunes::ENDING, "The Last Basket Home", Place("The ending"), 2),
    ]
};

const fn ornament(price: u32, name: &'static str, pictures: &'static [Image], x: i32, y: i32) -> Ornament {
    Ornament { name, price, pictures, centre: vec2(x, y) }
}

/// By price.
pub static ORNAMENTS: [Ornament; 9] = [
    ornament(9, "sunflowers", &cottage::SUNFLOWERS, 119, 101),
    ornament(30, "a hen and her chick", &cottage::HENS, 128, 130),
    ornament(60, "a washing line", &cottage::WASHING, 96, 110),
    ornament(100, "a duck pond", &cottage::POND, 98, 131),
    ornament(140, "a weathercock", &cottage::WEATHERCOCK, 138, 78),
    ornament(190, "a full barrow", &cottage::BARROW, 42, 149),
    ornament(280, "a windmill", &cottage::WINDMILL, 76, 83),
    ornament(360, "a balloon", &cottage::BALLOON, 186, 74),
    ornament(ALL_ACORNS, "a golden oak", &cottage::OAK, 158, 126),
];

pub fn acorns(save: &Profile) -> u32 {
    levels::SEASONS.ids().filter_map(|id| save.best(id)).map(|best| u32::from(best.acorns)).sum()
}

pub fn ornaments(save: &Profile) -> &'static [Ornament] {
    &ORNAMENTS[..ornaments_open(acorns(save))]
}

pub fn tunes_open(acorns: u32) -> usize {
    TUNES.partition_point(|tune| tune.price <= acorns)
}

pub fn ornaments_open(acorns: u32) -> usize {
    ORNAMENTS.partition_point(|ornament| ornament.price <= acorns)
}

/// What has opened since the last call at the bandstand, by its places in the two lists.
pub struct News {
    pub tunes: Range<usize>,
    pub ornaments: Range<usize>,
}

impl News {
    pub fn with(acorns: u32, save: &Profile) -> Option<Self> {
        let told = save.milestones.acorns_told.into();
        let [tunes, ornaments] = [tunes_open, ornaments_open].map(|open| open(told)..open(acorns));
        (!tunes.is_empty() || !ornaments.is_empty()).then_some(Self { tunes, ornaments })
    }
}
