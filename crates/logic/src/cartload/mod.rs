//! Cartload: figures of fruit crates fall into a cart, and full rows are carted off.

pub mod bot;
mod cart;
mod controls;
mod dig_out;
mod falling;
mod game;
mod goal;
mod guard;
mod market;
pub mod parcel;
mod phase;
mod set;
mod shape;
pub mod side_by_side;
mod start;
mod timers;

pub use cart::{Cart, Crate, RowSet};
pub use controls::{DEFAULT_REPEAT, Input};
pub use dig_out::{Depth, DigOut};
pub use falling::Falling;
pub use game::{Events, Game, MOST_NEXT, Mode, RUSH_ROWS, Settled, Suspended};
pub use goal::Goal;
pub use guard::Guard;
pub use market::{Customer, Market, Sale};
pub use phase::Phase;
pub use set::{
    Figure, FigureSet, MAX_BLOCKS, MAX_COLUMNS, MAX_FIGURES, MAX_NAME, MAX_ROWS, MIN_COLUMNS, MIN_ROWS,
};
pub use shape::Shape;
pub use start::Start;
