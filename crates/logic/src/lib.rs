//! Everything in Boughfall that needs no hardware.
//!
//! A game is a plain value that takes input and returns what happened. It uses no floats and no clock, so the
//! console, the tool and the tests all play exactly the same game.
//!
//! ```
//! use boughfall_logic::bough::{Board, Game, Move, Piece, Round, Rule};
//! use boughfall_logic::{Fruit, Verdict};
//!
//! let mut board = Board::new(8).unwrap();
//! board.row(0).for_each(|cell| board.set(cell, Some(Piece::Fruit(Fruit::Apple))));
//! let mut game = Game::new(&Round { name: Default::default(), board, rule: Rule::Sag(6), par: None });
//!
//! let landing = game.play(Move::STRAIGHT_UP).unwrap();
//! assert_eq!(landing.harvest.picked.len(), 9);
//! assert_eq!((game.verdict(), game.score()), (Some(Verdict::Won), 90));
//! ```
//!
//! [`bough`], [`cartload`] and [`press`] have the three games' rules. Each of the [`modes`] offers one of them to a
//! [`session`], which keeps its games in the player's [`profile`]. `docs/guide.md` adds a mode and a twist.
#![no_std]
#![warn(missing_docs)]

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
    /// What the game asks has been done.
    Won,
    /// It ended first. A game that cannot be won always ends so.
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
