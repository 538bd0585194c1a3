//! The basket, its six gifts and streaks.

mod controls;
mod gifts;
mod reference;
mod rounds;
mod stored;
pub mod turns;
