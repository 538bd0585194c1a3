//! A walk through every screen of the real ROM, with a picture of each.

use logic::bough::twist::Visitor;

use crate::games::{
    bough, cartload, gifts, map, options, overgrowth, packs, parcels, press, records, replays, rewards,
    riddles, rivals, saves, seasons, sharing, side_by_side, story, thicket, trips, twists, vintages, visits,
    workshop, workshop_twists,
};
use crate::{Picture, Player, Rig};

/// The pictures of one walk, with their names.
#[derive(Default)]
pub struct Album(pub Vec<(String, Picture)>);

impl Album {
    /// On [`Rig::FROZEN`]. Elsewhere the deals follow the ROM's timing, and a walk may lose a game that it has to win.
    pub fn of(walk: Walk) -> Self {
        let mut album = Self::default();
        Rig::FROZEN.run(|| walk(&mut album));
        album
    }

    /// Runs one more frame, and keeps its picture.
    pub fn take(&mut self, name: &str, player: &mut Player) {
        self.0.push((name.to_owned(), player.wait(1).emulator.picture()));
    }
}

/// It starts from power-on.
pub type Walk = fn(&mut Album);

/// By the names that `./dev shots` takes.
pub const WALKS: &[(&str, Walk)] = &[
    ("seasons", bough::walk),
    ("windfall", bough::windfall_walk),
    ("gifts", gifts::walk),
    ("map", map::walk),
    ("year", seasons::walk),
    ("twists", twists::walk),
    ("story", story::walk),
    ("rewards", rewards::walk),
    ("lessons", seasons::lessons_walk),
    ("burr", |album| visits::walk(Visitor::Burr, album)),
    ("tansy", |album| visits::walk(Visitor::Tansy, album)),
    ("sixpence", |album| visits::walk(Visitor::Sixpence, album)),
    ("queen", |album| visits::walk(Visitor::Queen, album)),
    ("loam", |album| visits::walk(Visitor::Loam, album)),
    ("gale", |album| visits::walk(Visitor::Gale, album)),
    ("vesper", |album| visits::walk(Visitor::Vesper, album)),
    ("frost", |album| visits::walk(Visitor::Frost, album)),
    ("overgrowth", overgrowth::walk),
    ("thicket", thicket::walk),
    ("riddles", riddles::walk),
    ("rivals", rivals::walk),
    ("stages", rivals::stages_walk),
    ("link", rivals::link_walk),
    ("cartload", cartload::walk),
    ("trips", trips::walk),
    ("parcels", parcels::walk),
    ("side-by-side", side_by_side::walk),
    ("press", press::walk),
    ("vintages", vintages::walk),
    ("workshop", workshop::walk),
    ("packs", packs::walk),
    ("workshop-twists", workshop_twists::walk),
    ("options", options::walk),
    ("records", records::walk),
    ("sharing", sharing::walk),
    ("replays", replays::walk),
    ("saves", saves::walk),
];
