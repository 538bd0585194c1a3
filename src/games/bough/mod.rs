//! Bough's screens, and the parts that show a game of it.

mod almanac;
mod bandstand;
mod basket;
mod carry;
mod duel;
mod gifts;
mod guide;
mod hanging;
mod labels;
mod layer;
mod lessons;
mod map;
pub mod modes;
mod overgrowth_setup;
mod patience;
mod players;
pub mod records;
pub mod replay;
pub mod rewards;
mod riddle_map;
mod slates;
mod sling;
mod story;
mod tree;
mod twists;
mod view;
mod visit;
mod visitors;
mod walker;
mod windfall;
pub mod workshop;

use gba::draw::{Image, Point, Sprites};
use logic::Fruit;
use logic::bough::{Pace, Piece, Thicket, Tile};

use crate::art::board;
use crate::ui::{Nav, builder};
pub use duel::DUEL;

pub fn open_seasons() -> Nav {
    let map = builder(map::Map::new);
    Nav::later(|context| Nav::Scene(story::Programme::owed(&context.save).then(map)))
}

pub fn open_overgrowth() -> Nav {
    Nav::scene(overgrowth_setup::Setup::new)
}

pub fn open_riddles() -> Nav {
    Nav::scene(riddle_map::RiddleMap::new)
}

/// The leaves on the bough count down to the next row.
fn leaves_to_row(thicket: &Thicket) -> u8 {
    const FRAMES_A_LEAF: u16 = 64;
    const MOST_LEAVES: u16 = 15;
    thicket.frames_to_row().div_ceil(FRAMES_A_LEAF).min(MOST_LEAVES) as u8
}

pub fn fruit_image(fruit: Fruit) -> &'static Image {
    &board::PIECE[fruit as usize]
}

fn tile_image(tile: Tile) -> &'static Image {
    match tile {
        Tile::Piece(Piece::Frosted(fruit)) => &board::FROSTED[fruit as usize],
        Tile::Piece(piece) => &board::PIECE[piece.picture()],
        Tile::Prop(prop) => &board::PROP[prop as usize],
    }
}

pub fn show_piece(sprites: &mut Sprites, piece: impl Into<Tile>, centre: Point) {
    sprites.show(tile_image(piece.into()), centre);
}

fn pace_name(pace: Pace) -> &'static str {
    ["Creeping", "Growing", "Rampant"][pace as usize]
}
