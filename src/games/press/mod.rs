//! Cider Press's screens, and the parts that show a game of it.

mod heap;
mod hud;
mod layout;
mod lessons;
mod motion;
mod orders;
mod play;
pub mod records;
mod results;
mod setup;
mod show;
mod solo;
mod source;
mod view;

use logic::press::Deal;

use crate::ui::Nav;
pub use solo::SOLO;

pub fn open() -> Nav {
    Nav::scene(setup::Setup::new)
}

/// The deal whose number is this much higher, wrapping at either end.
fn renumbered(deal: Deal, by: i32) -> Deal {
    let (first, count) = (i32::from(*Deal::NUMBERS.start()), Deal::NUMBERS.len() as i32);
    Deal { number: (first + (i32::from(deal.number) - first + by).rem_euclid(count)) as u16, ..deal }
}
