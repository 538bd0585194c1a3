//! What the 50 bits of a packet say. `docs/link.md` has the layout as a table.

use super::Fault;
use crate::versus::Command;

/// How many commands a packet carries. Each is sent this often, so a lost packet needs no asking for.
pub const CARRIED: usize = 3;
/// The width of a slice of the state's hash.
pub const SLICE_BITS: u32 = 5;
/// Only the low bits of a count are sent. That is enough, as the two sides are never far apart.
const COUNT_BITS: u32 = 4;

/// A goodbye gives its reason as a place in this list.
const REASONS: [Fault; 4] = [Fault::PartnerLeft, Fault::CableLost, Fault::ThirdConsole, Fault::Drifted];

#[derive(Clone, Copy, Debug)]
pub enum Packet {
    /// "Is anybody there?" Its layout is fixed for all versions.
    Hello {
        version: u16,
        nonce: u32,
    },
    /// "I have heard you."
    Welcome {
        nonce: u32,
    },
    Play(Play),
    /// The fault that the receiver should show.
    Goodbye(Fault),
}

#[derive(Clone, Copy, Debug)]
pub struct Play {
    pub batch: Batch,
    pub check: Check,
}

/// Some of the sender's commands, and its acknowledgement of the receiver's.
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    /// The sequence number of `commands[0]`.
    pub first: u8,
    pub commands: [u16; CARRIED],
    /// How many commands the sender has received with none missing.
    pub received: u8,
    /// The sender has later commands, so the next one is lost and not merely on its way.
    pub gap: bool,
}

/// A slice of the sender's hash after it had made `count` checks.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub count: u8,
    pub slice: u8,
}

impl Packet {
    pub fn to_bits(self) -> u64 {
        let (kind, fields): (u64, u64) = match self {
            Self::Hello { version, nonce } => (0, u64::from(version) << 32 | u64::from(nonce)),
            Self::Welcome { nonce } => (1, nonce.into()),
            Self::Play(play) => (2, play.to_bits()),
            Self::Goodbye(fault) => {
                (3, REASONS.iter().position(|&reason| reason == fault).unwrap_or(0) as u64)
            }
        };
        kind << 48 | fields
    }

    pub fn from_bits(bits: u64) -> Self {
        match bits >> 48 {
            0 => Self::Hello { version: (bits >> 32) as u16, nonce: bits as u32 },
            1 => Self::Welcome { nonce: bits as u32 },
            2 => Self::Play(Play::from_bits(bits)),
            _ => Self::Goodbye(REASONS[bits as usize % REASONS.len()]),
        }
    }
}

impl Play {
    fn to_bits(self) -> u64 {
        let Self { batch, check } = self;
        let (mut bits, mut filled) = (0, 0);
        let mut put = |field: u16, width: u32| {
            bits |= u64::from(field & low_bits(width)) << filled;
            filled += width;
        };
        batch.commands.into_iter().for_each(|command| put(command, Command::BITS));
        put(batch.first.into(), COUNT_BITS);
        put(batch.received.into(), COUNT_BITS);
        put(batch.gap.into(), 1);
        put(check.count.into(), COUNT_BITS);
        put(check.slice.into(), SLICE_BITS);
        bits
    }

    fn from_bits(mut bits: u64) -> Self {
        let mut get = |width: u32| {
            let field = bits as u16 & low_bits(width);
            bits >>= width;
            field
        };
        Self {
            batch: Batch {
                commands: core::array::from_fn(|_| get(Command::BITS)),
                first: get(COUNT_BITS) as u8,
                received: get(COUNT_BITS) as u8,
                gap: get(1) != 0,
            },
            check: Check { count: get(COUNT_BITS) as u8, slice: get(SLICE_BITS) as u8 },
        }
    }
}

const fn low_bits(width: u32) -> u16 {
    (1 << width) - 1
}

/// How far `count` is ahead of `base`, going by the bits that are sent.
pub fn lead(count: u8, base: u8) -> i8 {
    (count.wrapping_sub(base) << (8 - COUNT_BITS)).cast_signed() >> (8 - COUNT_BITS)
}

/// A ring of this length has a place for every count that can be sent.
pub const RING: usize = 1 << COUNT_BITS;

pub fn slot(count: u8) -> usize {
    usize::from(count) % RING
}
