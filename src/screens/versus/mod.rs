//! Matches of the two-player games, against a rival or over the cable.

mod arena;
mod commentary;
mod ladder;
mod lines;
mod lobby;
mod lockstep;
mod play;
mod rivals;
mod roster;
mod sending;
mod setup;
mod shared_dialog;

pub use arena::Arena;
pub use logic::versus::MatchConfig;
pub use play::start;
pub use setup::{Variant, VersusGame};

use crate::ui::Nav;

/// Opens the ladder at the game with this index.
pub fn open(games: &'static [&'static VersusGame], first: usize) -> Nav {
    Nav::scene(move |context| ladder::LadderScreen::new(games, first, context))
}
