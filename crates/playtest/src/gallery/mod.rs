//! The pictures that the project keeps, for the tests and for the docs, and the means to judge them.

pub mod art;
pub mod film;
pub mod fruit;
pub mod reading;
pub mod sight;
pub mod stored;

use crate::Picture;

/// The screens of the README's gallery, three to a row, by their names in the walks.
pub const SHOWN: [&str; 9] =
    ["title", "map-summer", "aiming", "gale-acts", "duel", "wheel-aimed", "market", "vintage-start", "won"];

/// Fails with the name of a screen that is not among `screens`.
pub fn sheet(screens: &stored::Screens) -> Result<Picture, &'static str> {
    let shown = SHOWN.iter().map(|&name| screens.get(name).cloned().ok_or(name));
    Ok(Picture::sheet(&shown.collect::<Result<Vec<_>, _>>()?, 3))
}
