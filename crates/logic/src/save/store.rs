//! Reads and writes records so that no power cut and no single damaged byte can lose one.
//!
//! A write goes to the copy that is not in use, a little in each frame, and counts only when it has read back.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::copy::{HEADER, Header};
use super::map::LARGEST_COPY;
use super::{Memory, Slot, SlotSet, write_and_check};

/// About a twentieth of a frame, with the reading back.
const BYTES_A_STEP: usize = 192;

/// A value that can be kept in a slot.
pub trait Record: Serialize + DeserializeOwned {
    /// postcard does not describe its fields, so any change to them takes a new version.
    const VERSION: u8 = 1;

    /// Whether the game could have written this. A good checksum does not prove that.
    fn is_possible(&self) -> bool;

    /// Reads the contents as an earlier version wrote them.
    fn migrate(_version: u8, _contents: &[u8]) -> Option<Self> {
        None
    }
}

impl Record for SlotSet {
    fn is_possible(&self) -> bool {
        true // A later version may know of more slots.
    }
}

/// What the player should be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    /// Records of which neither copy could be used.
    pub lost: SlotSet,
    /// Records from a later version. They are not overwritten without leave.
    pub newer: SlotSet,
    /// A write did not read back.
    pub cannot_write: bool,
}

/// Where a slot's next write goes.
#[derive(Clone, Copy, Default)]
struct Next {
    copy: u8,
    sequence: u16,
}

struct Write {
    slot: Slot,
    length: usize,
    /// The checksum is worked out in a step of its own.
    unsealed: Option<Header>,
    done: usize,
}

/// Format 1's two copies of each slot. It makes one write at a time.
pub struct Store {
    next: [Next; Slot::COUNT],
    /// The slots that are known to have been written.
    ledger: SlotSet,
    /// What the memory says, which is less after a power cut or damage.
    stored_ledger: SlotSet,
    ledger_is_stale: bool,
    /// Gathered as slots are loaded and written.
    pub troubles: Troubles,
    write: Option<Write>,
    buffer: [u8; LARGEST_COPY],
}

impl Default for Store {
    /// For blank memory.
    fn default() -> Self {
        Self {
            next: [Next::default(); Slot::COUNT],
            ledger: SlotSet::default(),
            stored_ledger: SlotSet::default(),
            ledger_is_stale: false,
            troubles: Troubles::default(),
            write: None,
            buffer: [0; LARGEST_COPY],
        }
    }
}

impl Store {
    /// Comes before any other slot is loaded.
    pub fn open(&mut self, memory: &impl Memory) {
        self.ledger = self.load(memory, Slot::Ledger, |_| true).unwrap_or_default();
        self.stored_ledger = self.ledger;
        // A ledger is nothing to the player, and mends itself with the next write.
        self.troubles.lost = SlotSet::default();
    }

    /// Lets the records of a later version be overwritten, and gives their slots.
    pub fn release_newer(&mut self) -> SlotSet {
        self.ledger_is_stale |= self.troubles.newer.contains(Slot::Ledger);
        core::mem::take(&mut self.troubles.newer)
    }

    /// The later of a slot's two copies that is whole, possible, and `is_usable` here.
    pub fn load<T: Record>(
        &mut self,
        memory: &impl Memory,
        slot: Slot,
        is_usable: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let headers = [0, 1].map(|copy| Header::read(memory, slot, copy, &mut self.buffer));
        let latest = match headers {
            [Some(first), Some(second)] => usize::from(second.is_later_than(first)),
            [first, _] => usize::from(first.is_none()),
        };
        let sequence = headers[latest].map_or(0, |header| header.sequence.wrapping_add(1));
        self.next[slot.index()] = Next { copy: 1 - latest as u8, sequence };
        for copy in [latest, 1 - latest] {
            let Some(header) = headers[copy] else { continue };
            if header.version > T::VERSION {
                self.troubles.newer.insert(slot);
                return None;
            }
            let contents = &mut self.buffer[..header.length];
            memory.read(slot.address(copy) + HEADER, contents);
            let value = if header.version == T::VERSION {
                postcard::from_bytes(contents).ok()
            } else {
                T::migrate(header.version, contents)
            };
            if let Some(value) = value.filter(|value| value.is_possible() && is_usable(value)) {
                self.next[slot.index()].copy = 1 - copy as u8;
                self.ledger.insert(slot);
                return Some(value);
            }
        }
        if self.ledger.contains(slot) || headers[latest].is_some() {
            self.troubles.lost.insert(slot);
        }
        None
    }

    /// The copy that a slot's value was loaded from.
    pub(crate) fn copy_in_use(&self, slot: Slot) -> usize {
        1 - usize::from(self.next[slot.index()].copy)
    }

    /// Whether a write is under way, so that no other can begin.
    pub fn is_busy(&self) -> bool {
        self.write.is_some() || self.ledger_is_stale
    }

    /// Starts a write, to a slot that has been loaded. The value may change while [`Store::step`] finishes it.
    pub fn begin<T: Record>(&mut self, slot: Slot, value: &T) {
        if self.troubles.newer.contains(slot) {
            return;
        }
        match postcard::to_slice(value, &mut self.buffer[HEADER..slot.copy_size()]) {
            Ok(contents) => {
                let (length, sequence) = (contents.len(), self.next[slot.index()].sequence);
                let unsealed = Some(Header { version: T::VERSION, sequence, length });
                self.write = Some(Write { slot, length: HEADER + length, unsealed, done: 0 });
            }
            Err(_) => self.troubles.cannot_write = true,
        }
    }

    /// Does one frame's share of the write that is under way.
    pub fn step(&mut self, memory: &mut impl Memory) {
        let Some(write) = &mut self.write else {
            if core::mem::take(&mut self.ledger_is_stale) {
                self.begin(Slot::Ledger, &{ self.ledger });
            }
            return;
        };
        if let Some(header) = write.unsealed.take() {
            return header.seal(write.slot, &mut self.buffer);
        }
        let next = &mut self.next[write.slot.index()];
        let bytes = &self.buffer[write.done..write.length.min(write.done + BYTES_A_STEP)];
        let address = write.slot.address(next.copy.into()) + write.done;
        write.done += bytes.len();
        if !write_and_check::<BYTES_A_STEP>(memory, address, bytes) {
            // The same copy is tried again next time, so the good one is never put at risk.
            (self.troubles.cannot_write, self.write) = (true, None);
        } else if write.done == write.length {
            *next = Next { copy: 1 - next.copy, sequence: next.sequence.wrapping_add(1) };
            if write.slot == Slot::Ledger {
                self.stored_ledger = self.ledger;
            } else {
                self.ledger.insert(write.slot);
                self.ledger_is_stale |= self.ledger != self.stored_ledger;
            }
            self.write = None;
        }
    }
}
