//! What the two-player games share. Sides are numbered 0 and 1, the same on both of two linked consoles.

mod command;
mod ladder;
mod order;
mod standing;

pub use command::Command;
pub use ladder::{Ladder, MatchConfig};
pub use order::Order;
pub use standing::{Outcome, Standing};

/// A side's handicap is this many rows of fruit or rubble, at most, that it starts with.
pub const MAX_HANDICAP: u8 = 3;

/// A hash of a game, by which two consoles find out that they have drifted apart.
pub fn fingerprint(parts: impl IntoIterator<Item = u32>) -> u32 {
    parts
        .into_iter()
        .fold(0x811C_9DC5, |hash: u32, part| (hash.rotate_left(5) ^ part).wrapping_mul(0x0100_0193))
}
