//! Bough's screens, and the parts that show a game of it.

mod duel;
mod hanging;
mod labels;
mod lessons;
mod map;
mod modes;
mod overgrowth_setup;
mod play;
pub mod show;
mod sling;
mod story;
mod trail;
mod tree;
mod view;
mod windfall;

pub use duel::DuelArena;
use logic::Fruit;
use logic::bough::Piece;
pub use modes::{OvergrowthMode, RiddleMode, SeasonsMode, pace_name, try_out};
pub use tree::Tree;

use super::Go;
use crate::art::board;
use crate::draw::{Image, Point, Sprites};

pub fn open_seasons() -> Go {
    Go::scene(|context| map::Map::new(&trail::SEASONS, context))
}

pub fn open_overgrowth() -> Go {
    Go::scene(overgrowth_setup::Setup::new)
}

pub fn open_riddles() -> Go {
    Go::scene(|context| map::Map::new(&trail::RIDDLES, context))
}

pub fn fruit_image(fruit: Fruit) -> &'static Image {
    &board::PIECE[fruit as usize]
}

/// A piece's picture, and the one that is laid over it.
fn piece_images(piece: Piece) -> (&'static Image, Option<&'static Image>) {
    (&board::PIECE[piece.picture()], matches!(piece, Piece::Frosted(_)).then_some(&board::FROST[0]))
}

pub fn show_piece(sprites: &mut Sprites, piece: Piece, centre: Point) {
    let (image, cover) = piece_images(piece);
    if let Some(cover) = cover {
        sprites.show(cover, centre);
    }
    sprites.show(image, centre);
}
