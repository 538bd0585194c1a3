//! Cartload's rules, tested from outside the crate. Every run tries the same cases.

mod bot;
mod dig_out;
mod game;
mod guard;
mod market;
mod parcels;
mod reference;
mod sets;
mod side_by_side;
mod start;
mod trips;
mod turning;
