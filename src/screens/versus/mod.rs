//! Matches of the two-player games, against a rival or over the cable.

mod arena;
mod commentary;
mod ladder;
mod lobby;
mod lockstep;
mod play;
mod rivals;
mod sending;
mod setup;
mod shared_dialog;

use crate::ui::Nav;
pub use arena::{Arena, MatchConfig};
pub use play::start;
pub use sending::free_slot;
pub use setup::VersusGame;

/// Opens the ladder at the game with this index.
pub fn open(games: &'static [&'static VersusGame], first: usize) -> Nav {
    Nav::scene(move |context| ladder::Ladder::new(games, first, context))
}
