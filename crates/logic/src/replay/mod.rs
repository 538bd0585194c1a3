//! Games kept to be watched. A [`Tape`] takes a game down as it is played, the profile keeps it as a
//! [`Replay`](crate::profile::Replay), and a playback gives its moves to the same rules again.
//! `docs/replays.md` describes the format.

pub mod bough;
pub mod cartload;
mod label;
mod shelf;
mod tape;

pub(crate) use label::Label;
pub use label::{Ending, VERSION};
pub use shelf::{FIRST_BYTE, Shelf, Which};
pub use tape::{LONGEST_TAPE, Tape, TapePosition, fingerprint, split};
