//! The rules of each solo mode, as a [`Mode`](crate::session::Mode) and a [`Playback`](crate::session::Playback).

pub mod bough;
pub mod cartload;
pub mod overgrowth;
pub mod parcels;
pub mod press;
pub mod riddles;
pub mod seasons;
pub mod try_out;
pub mod vintages;
