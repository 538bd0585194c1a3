//! Replays, tested from outside the crate. Every run tries the same cases.

mod gifts;
mod playback;
mod shelf;
