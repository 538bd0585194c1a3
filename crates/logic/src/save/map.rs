//! Format 1's plan of the 32 KB. It never changes.

use serde::{Deserialize, Serialize};

use super::WORKSHOP_SLOTS;

/// All of SRAM, which is the only chip that format 1 knows.
pub const SAVE_BYTES: usize = 32 * 1024;

/// A place for one record. It holds two copies, one after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Which other slots have been written, by which a ruined record is told from one that never was.
    Ledger,
    /// Holds [`Options`](super::Options).
    Options,
    /// Holds [`Choices`](super::Choices).
    Choices,
    /// Holds a [`Journey`](super::Journey).
    Journey,
    /// Holds [`Tallies`](super::Tallies).
    Tallies,
    /// The tables of every mode but Cider Press.
    Records,
    /// Cider Press's tables, which are too many to share a slot.
    PressRecords,
    /// A waiting [`RoundInHand`](super::RoundInHand).
    SeasonsGame,
    /// A waiting [`Overgrowth`](crate::bough::Overgrowth).
    OvergrowthGame,
    /// A waiting [`RiddleInHand`](super::RiddleInHand).
    RiddleGame,
    /// A waiting [game of Cartload](crate::cartload::Suspended).
    CartloadGame,
    /// A waiting [vat](crate::press::Suspended).
    PressGame,
    /// Holds the Workshop's [`Draft`](super::Draft).
    Draft,
    /// From 0, and under [`WORKSHOP_SLOTS`].
    Workshop(u8),
}

/// The bytes of one copy, header included. The Workshop's slots follow these.
const SIZES: [(Slot, usize); 13] = [
    (Slot::Ledger, 32),
    (Slot::Options, 96),
    (Slot::Choices, 64),
    (Slot::Journey, 288),
    (Slot::Tallies, 128),
    (Slot::Records, 1152),
    (Slot::PressRecords, 1152),
    (Slot::SeasonsGame, 256),
    (Slot::OvergrowthGame, 256),
    (Slot::RiddleGame, 96),
    (Slot::CartloadGame, 576),
    (Slot::PressGame, 640),
    (Slot::Draft, ROUND_COPY),
];

const ROUND_COPY: usize = 192;

/// The largest of [`SIZES`].
pub(super) const LARGEST_COPY: usize = 1152;

impl Slot {
    /// With the ledger and the Workshop's.
    pub const COUNT: usize = SIZES.len() + WORKSHOP_SLOTS;

    /// In the order of their addresses.
    pub fn all() -> impl Iterator<Item = Self> {
        SIZES.iter().map(|&(slot, _)| slot).chain((0..WORKSHOP_SLOTS as u8).map(Self::Workshop))
    }

    /// Among [`Self::all`]. Each copy's header has it.
    pub fn index(self) -> usize {
        match self {
            Self::Workshop(number) => SIZES.len() + usize::from(number),
            _ => SIZES.iter().take_while(|&&(slot, _)| slot != self).count(),
        }
    }

    /// In bytes, with the header.
    pub fn copy_size(self) -> usize {
        size_at(self.index())
    }

    /// Where copy 0 or copy 1 starts.
    pub fn address(self, copy: usize) -> usize {
        (0..self.index()).map(|index| 2 * size_at(index)).sum::<usize>() + copy * self.copy_size()
    }
}

fn size_at(index: usize) -> usize {
    SIZES.get(index).map_or(ROUND_COPY, |&(_, size)| size)
}

/// Some slots, as a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlotSet(u64);

impl SlotSet {
    /// It tests the bit of the slot's [index](Slot::index).
    pub fn contains(self, slot: Slot) -> bool {
        self.0 >> slot.index() & 1 != 0
    }

    /// One that is there already stays.
    pub fn insert(&mut self, slot: Slot) {
        self.0 |= 1 << slot.index();
    }

    /// A bit that only a later version knows counts too.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Those that this version knows, in the order of their addresses.
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::all().filter(move |&slot| self.contains(slot))
    }
}
