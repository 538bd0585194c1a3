//! Everything in Boughfall that needs no hardware.
//!
//! A game is a plain value that takes input and returns what happened. It uses no floats and no clock, so the
//! console, the tool and the tests all play exactly the same game. The rules use no heap either; the [`session`] around
//! a game, and the [`profile`] in which that is kept, do.
#![no_std]

extern crate alloc;

pub mod bough;
pub mod campaign;
pub mod cartload;
mod character;
pub mod clock;
pub mod editor;
mod fruit;
pub mod job;
pub mod keys;
pub mod level;
pub mod link;
pub mod modes;
pub mod press;
pub mod profile;
pub mod progress;
pub mod replay;
pub mod rivals;
mod rng;
pub mod save;
pub mod session;
pub mod share;
pub mod versus;

pub use character::{Character, CharacterSet};
pub use fruit::{Fruit, FruitSet};
pub use rng::Rng;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    Won,
    Lost,
}

/// Scores stop here, so that they always fit their slate.
pub const TOP_SCORE: u32 = 9_999_999;

/// Adds points to a score, stopping at [`TOP_SCORE`].
pub fn add_points(score: u32, points: u32) -> u32 {
    score.saturating_add(points).min(TOP_SCORE)
}

/// Whether a name may have this character: the game's font has printable ASCII.
pub fn is_in_font(character: char) -> bool {
    matches!(character, ' '..='~')
}

/// A value in postcard, which can encode all of our types.
fn encode(value: &impl serde::Serialize) -> alloc::vec::Vec<u8> {
    // Most snapshots fit, so that a move does not pay for growing it.
    let room = alloc::vec::Vec::with_capacity(256);
    postcard::to_extend(value, room).expect("a type with a known length")
}
