//! Bough's screens, and the parts that show a game of it.

mod duel;
mod hanging;
mod labels;
mod lessons;
mod map;
mod modes;
mod overgrowth_setup;
pub mod records;
pub mod show;
mod sling;
pub mod solo;
mod story;
mod trail;
mod tree;
mod view;
mod windfall;
pub mod workshop;

use gba::draw::{Image, Point, Sprites};
use logic::Fruit;
use logic::bough::Piece;

use crate::art::board;
use crate::ui::Nav;
pub use duel::DUEL;

pub fn open_seasons() -> Nav {
    Nav::scene(|context| map::Map::new(&trail::SEASONS, context))
}

pub fn open_overgrowth() -> Nav {
    Nav::scene(overgrowth_setup::Setup::new)
}

pub fn open_riddles() -> Nav {
    Nav::scene(|context| map::Map::new(&trail::RIDDLES, context))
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
