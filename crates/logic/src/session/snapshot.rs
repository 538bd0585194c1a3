use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::profile::Replay;
use crate::replay::split;

/// A game as it is saved, and as its replay starts.
///
/// A change to one takes a new [`Replay::VERSION`], and an [`upgrade`](Self::upgrade) from the earlier ones.
pub trait Snapshot: Serialize + DeserializeOwned {
    /// As [`Self::read`], for a version before today's.
    fn upgrade(_version: u8, bytes: &[u8]) -> Option<(Self, &[u8])> {
        split(bytes)
    }

    /// Gives the bytes that follow it too.
    fn read(version: u8, bytes: &[u8]) -> Option<(Self, &[u8])> {
        match version {
            Replay::VERSION => split(bytes),
            _ if Replay::can_read(version) => Self::upgrade(version, bytes),
            _ => None,
        }
    }
}

/// For a mode that keeps nothing.
impl Snapshot for () {}
