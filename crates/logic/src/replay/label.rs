//! The header in front of each replay in a format 1 save.

use core::cmp::Reverse;

use crate::save::Solo;

/// That of format 1's tapes. Today's is [`Replay::VERSION`](crate::profile::Replay::VERSION).
pub const VERSION: u8 = 1;

/// Checksum (4), `R`, mode, version, best, sequence number (4), score (4), frames (4), length (2).
pub const LABEL: usize = 22;
/// The checksum covers the rest of the label, and then the tape.
pub const CHECKSUM: usize = 4;
const MARK: u8 = b'R';

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The higher is the better game.
    pub score: u32,
    /// Of equal scores, the one made in fewer frames is the better. Zero where time does not count.
    pub frames: u32,
    /// A lost round or riddle cannot be the best game.
    pub can_be_best: bool,
}

#[derive(Clone, Copy)]
pub struct Label {
    pub solo: Solo,
    pub version: u8,
    /// It was its mode's best when it was written.
    pub is_best: bool,
    pub sequence: u32,
    pub score: u32,
    pub frames: u32,
    pub length: usize,
}

impl Ending {
    pub(super) fn beats(self, best: Label) -> bool {
        best.version != VERSION || (self.score, Reverse(self.frames)) > (best.score, Reverse(best.frames))
    }
}

impl Label {
    /// The label, and the checksum that it claims.
    pub fn from_bytes(bytes: &[u8; LABEL]) -> Option<(Self, u32)> {
        let word = |at: usize| u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]);
        let label = Self {
            solo: *Solo::ALL.get(usize::from(bytes[5]))?,
            version: bytes[6],
            is_best: bytes[7] != 0,
            sequence: word(8),
            score: word(12),
            frames: word(16),
            length: u16::from_le_bytes([bytes[20], bytes[21]]).into(),
        };
        (bytes[CHECKSUM] == MARK).then_some((label, word(0)))
    }

    pub fn to_bytes(self, checksum: u32) -> [u8; LABEL] {
        let kind = u32::from_le_bytes([MARK, self.solo as u8, self.version, self.is_best.into()]);
        let words = [checksum, kind, self.sequence, self.score, self.frames, self.length as u32];
        core::array::from_fn(|at| words[at / 4].to_le_bytes()[at % 4])
    }
}
