//! Cider Press: the collapse game. docs/cider-press.md tells how deals and hints work.

mod column;
mod controls;
mod deal;
mod dealer;
mod game;
mod group;
mod hint;
mod position;
mod suspended;
mod unpress;
mod vat;
mod vintage;
mod wedge;

pub use controls::{Command, Commands};
pub use deal::{Deal, Size};
pub use dealer::Dealer;
pub use game::Game;
pub use group::Group;
pub use hint::{Advice, Hint};
pub use suspended::{Impossible, Restorer, Suspended};
pub use vat::{Pressed, Vat};
pub use vintage::{Cells, Medals, Vintage};

/// Of a vat.
pub const MAX_COLUMNS: usize = 20;
/// Of a vat. A column's rows are the bits of a `u16`.
pub const MAX_ROWS: usize = 15;
/// Every move takes at least two fruit.
pub const MAX_MOVES: usize = MAX_COLUMNS * MAX_ROWS / 2;
/// What an empty vat adds to the score.
pub const EMPTY_BONUS: u32 = 1000;
