//! Cider Press's screens, and the parts that show a game of it.

pub mod dealt;
mod heap;
mod hud;
mod layout;
mod lessons;
mod model;
mod motion;
mod play;
pub mod records;
pub mod replay;
mod setup;
mod shelf;
mod staves;
mod view;
pub mod vintages;

use crate::ui::Nav;

pub fn open() -> Nav {
    Nav::scene(setup::Setup::new)
}

pub fn open_vintages() -> Nav {
    Nav::scene(shelf::Shelf::new)
}
