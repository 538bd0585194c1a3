//! Parcels: set carts to be emptied with a few figures, and no clock.

mod bench;
mod play;
mod replay;
mod shelves;

use crate::ui::Nav;
pub use play::{SOLO, start};

pub fn open() -> Nav {
    Nav::scene(shelves::Shelves::new)
}
