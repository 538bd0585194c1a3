//! Duel's rules, and the rivals that play it.

mod attacks;
mod characters;
mod habits;
mod ladder;
mod released;
mod rules;
mod table;
mod tactics;
mod thrown;
