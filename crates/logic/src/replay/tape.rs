//! The game in play, as it is taken down: the state that it started from, and then its moves.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::label::LABEL;
use super::shelf::{LARGE_SLOT, slot_size};
use crate::save::Solo;

/// In bytes, with the start.
pub const LONGEST_TAPE: usize = LARGE_SLOT - LABEL;

/// A buffer of fixed size. Moves that find no room are counted, and spoil it.
pub struct Tape {
    bytes: [u8; LONGEST_TAPE],
    /// It counts on past the room, which is how a tape is known to be too long.
    length: usize,
    start_length: usize,
    /// Nothing until it has been started.
    room: Option<usize>,
    pub(super) solo: Option<Solo>,
    pub(super) is_finished: bool,
    /// The frame of the latest move, in a timed game.
    pub(super) clock: u32,
    /// In Cartload, Down is held.
    pub(super) is_lowering: bool,
}

/// A moment in a game, to which its [`Tape`] can be wound back.
#[derive(Clone, Copy, Debug)]
pub struct TapePosition {
    length: usize,
    clock: u32,
    is_lowering: bool,
}

impl Default for Tape {
    fn default() -> Self {
        Self {
            bytes: [0; _],
            length: 0,
            start_length: 0,
            room: None,
            solo: None,
            is_finished: false,
            clock: 0,
            is_lowering: false,
        }
    }
}

impl Tape {
    /// Starts afresh, from a game that has been played for this many frames, with the room that format 1 gave it.
    pub fn begin(&mut self, solo: Solo, start: &impl Serialize, frames: u32) {
        self.start(start, frames);
        (self.solo, self.room) = (Some(solo), Some(slot_size(solo) - LABEL));
    }

    /// The same for any mode, with room for the longest tape.
    pub fn start(&mut self, start: &impl Serialize, frames: u32) {
        self.start_length = postcard::to_slice(start, &mut self.bytes).map_or(usize::MAX, |used| used.len());
        (self.solo, self.room, self.clock, self.is_lowering) = (None, Some(LONGEST_TAPE), frames, false);
        self.forget_moves();
    }

    /// Keeps the start.
    pub fn forget_moves(&mut self) {
        (self.length, self.is_finished) = (self.start_length, false);
    }

    /// For [`Self::rewind`].
    pub fn position(&self) -> TapePosition {
        TapePosition { length: self.length, clock: self.clock, is_lowering: self.is_lowering }
    }

    /// Forgets the moves since then.
    pub fn rewind(&mut self, position: TapePosition) {
        TapePosition { length: self.length, clock: self.clock, is_lowering: self.is_lowering } = position;
    }

    /// Whether it has the earlier moves of this mode's suspended game, so that it can simply go on.
    pub fn is_following(&self, solo: Solo) -> bool {
        self.solo == Some(solo) && !self.is_finished
    }

    /// Nothing if the game was too long for its mode's room.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes[..self.room?].get(..self.length)
    }

    pub(super) fn push(&mut self, byte: u8) {
        if let Some(place) = self.bytes.get_mut(self.length) {
            *place = byte;
        }
        self.length = self.length.saturating_add(1);
    }

    /// The frames from the latest move to this one.
    pub(super) fn wait_until(&mut self, frame: u32) -> u32 {
        frame.saturating_sub(core::mem::replace(&mut self.clock, frame))
    }
}

/// A tape's start and its moves.
pub fn split<T: DeserializeOwned>(tape: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(tape).ok()
}

/// Stands for a level that is too large to go on the tape, and changes when the level does.
pub fn fingerprint(level: &impl Serialize) -> u32 {
    postcard::serialize_with_flavor(level, Fingerprint(0)).unwrap_or(0)
}

struct Fingerprint(u32);

impl Flavor for Fingerprint {
    type Output = u32;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = self.0.wrapping_mul(33).wrapping_add(byte.into());
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u32> {
        Ok(self.0)
    }
}
