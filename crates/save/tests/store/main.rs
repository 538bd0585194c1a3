//! The store's guarantees, on models of all three chips.

mod bench;
mod damage;
mod images;
mod power_cuts;
mod random_use;
mod room;
mod wear;
