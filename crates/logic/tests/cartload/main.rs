//! Cartload's rules, tested from outside the crate. Every run tries the same cases.

mod bot;
mod game;
mod guard;
mod reference;
mod sets;
mod side_by_side;
mod turning;
