//! Cider Press's rules, tested from outside the crate. Every run tries the same cases.

mod controls;
mod deals;
mod hints;
mod reference;
mod rules;
