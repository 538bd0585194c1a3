//! Bough's rules, tested from outside the crate. Every run tries the same cases.

mod basket;
mod boards;
mod controls;
mod flight;
mod game;
mod harvest;
mod overgrowth;
mod reference;
mod riddle;
mod targets;
mod thicket;
mod twist;
