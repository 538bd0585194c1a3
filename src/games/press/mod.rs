//! Cider Press's screens, and the parts that show a game of it.

mod heap;
mod hud;
mod layout;
mod lessons;
mod motion;
mod play;
pub mod records;
mod replay;
mod setup;
mod view;

use crate::ui::Nav;
pub use play::SOLO;

pub fn open() -> Nav {
    Nav::scene(setup::Setup::new)
}
