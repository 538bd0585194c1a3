//! Parcels: set carts to be emptied with a few figures, and no clock.

mod bench;
mod play;
mod replay;
mod shelves;

use alloc::format;
use alloc::string::String;

use logic::level::Level;

use crate::levels::PARCEL_OUTLINES;
use crate::ui::Nav;
pub use play::SOLO;

pub fn open() -> Nav {
    Nav::scene(shelves::Shelves::new)
}

/// "3. Two by Two"
fn numbered_name(level: Level) -> String {
    format!("{}. {}", level.index() + 1, PARCEL_OUTLINES[level.index()].name)
}
