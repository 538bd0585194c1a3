//! The replays in a format 1 save. Each has one copy. A new one goes into a slot that holds neither a last nor a
//! best game, and its label goes last, so a power cut leaves the old replay or the new.

use core::ops::Range;

use crc::Digest;

use super::label::{CHECKSUM, LABEL, Label};
use super::{Ending, LONGEST_TAPE, Tape, VERSION};
use crate::save::{CRC, Memory, SAVE_BYTES, Solo, write_and_check};

/// All before this belongs to the other records.
pub const FIRST_BYTE: usize = 16_128;
const SMALL_SLOT: usize = 448;
pub const LARGE_SLOT: usize = 2688;
/// Each pool has two slots for each of its modes, and one to spare.
const SMALL_SLOTS: usize = 7;
const SLOTS: usize = SMALL_SLOTS + 5;
const BYTES_A_STEP: usize = 96;

const _: () = assert!(address(SLOTS) <= SAVE_BYTES);

const fn address(slot: usize) -> usize {
    let large_ones = slot.saturating_sub(SMALL_SLOTS);
    FIRST_BYTE + (slot - large_ones) * SMALL_SLOT + large_ones * LARGE_SLOT
}

fn pool(solo: Solo) -> Range<usize> {
    match solo {
        Solo::Seasons | Solo::Riddles | Solo::Press => 0..SMALL_SLOTS,
        Solo::Overgrowth | Solo::Cartload => SMALL_SLOTS..SLOTS,
    }
}

pub fn slot_size(solo: Solo) -> usize {
    let slot = pool(solo).start;
    address(slot + 1) - address(slot)
}

/// One of the two replays that a mode keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The game that was finished last.
    Last,
    /// The game with the highest score.
    Best,
}

/// A replay, and where it lies.
pub(crate) struct Shelved {
    pub slot: usize,
    pub label: Label,
    pub start: usize,
    pub tape: Range<usize>,
}

struct Write {
    slot: usize,
    label: Label,
    done: usize,
    digest: Digest<'static, u32>,
}

/// Format 1's replays. Today's are records of the [`Profile`](crate::profile::Profile).
pub struct Shelf {
    /// Of the slots that are whole.
    labels: [Option<Label>; SLOTS],
    write: Option<Write>,
    is_erasing: bool,
    /// The tape that is being written, so that the next game need not wait for it.
    buffer: [u8; LONGEST_TAPE],
}

impl Default for Shelf {
    /// For blank memory.
    fn default() -> Self {
        Self { labels: [None; _], write: None, is_erasing: false, buffer: [0; _] }
    }
}

impl Shelf {
    /// Finds the replays that are whole. It writes nothing.
    pub fn load(&mut self, memory: &impl Memory) {
        self.load_some(memory, |_| true);
    }

    pub(crate) fn load_some(&mut self, memory: &impl Memory, is_wanted: impl Fn(usize) -> bool) {
        for slot in (0..SLOTS).filter(|&slot| is_wanted(slot)) {
            self.labels[slot] = read_slot(memory, slot, &mut self.buffer);
        }
    }

    /// A mode's best game, and its last if that is another.
    pub(crate) fn replays_of(&self, solo: Solo) -> impl Iterator<Item = Shelved> {
        let last = self.find(solo, Which::Last).filter(|(_, label)| !label.is_best);
        self.find(solo, Which::Best).into_iter().chain(last).map(|(slot, label)| {
            let start = address(slot);
            Shelved { slot, label, start, tape: start + LABEL..start + LABEL + label.length }
        })
    }

    fn find(&self, solo: Solo, which: Which) -> Option<(usize, Label)> {
        pool(solo)
            .filter_map(|slot| Some((slot, self.labels[slot]?)))
            .filter(|(_, label)| label.solo == solo && (label.is_best || which == Which::Last))
            .max_by_key(|(_, label)| label.sequence)
    }

    /// That of a replay, if there is one.
    pub fn score(&self, solo: Solo, which: Which) -> Option<u32> {
        self.find(solo, which).map(|(_, label)| label.score)
    }

    /// Reads a replay's tape into `buffer`, unless it is damaged or from another version.
    pub fn read<'a>(
        &self,
        memory: &impl Memory,
        solo: Solo,
        which: Which,
        buffer: &'a mut [u8],
    ) -> Option<&'a [u8]> {
        let label = read_slot(memory, self.find(solo, which)?.0, buffer)?;
        (label.version == VERSION).then_some(&buffer[..label.length])
    }

    fn is_spare(&self, slot: usize) -> bool {
        let holds = |solo, which| self.find(solo, which).is_some_and(|(found, _)| found == slot);
        self.labels[slot]
            .is_none_or(|label| !holds(label.solo, Which::Last) && !holds(label.solo, Which::Best))
    }

    /// Starts to write a game that is over. A tape that is too long changes nothing.
    pub fn keep(&mut self, tape: &mut Tape, ending: Ending) {
        tape.is_finished = true;
        let (Some(solo), Some(bytes)) = (tape.solo, tape.bytes()) else { return };
        let Some(slot) = pool(solo).find(|&slot| self.is_spare(slot)) else { return };
        let label = Label {
            solo,
            version: VERSION,
            is_best: ending.can_be_best
                && self.find(solo, Which::Best).is_none_or(|(_, it)| ending.beats(it)),
            sequence: self.find(solo, Which::Last).map_or(0, |(_, last)| last.sequence.saturating_add(1)),
            score: ending.score,
            frames: ending.frames,
            length: bytes.len(),
        };
        let mut digest = CRC.digest();
        digest.update(&label.to_bytes(0)[CHECKSUM..]);
        self.buffer[..bytes.len()].copy_from_slice(bytes);
        self.labels[slot] = None;
        self.write = Some(Write { slot, label, done: 0, digest });
    }

    /// The labels are wiped in the next [`Self::step`].
    pub fn erase(&mut self) {
        (self.labels, self.write, self.is_erasing) = ([None; _], None, true);
    }

    /// Does a small share of the writing that is due, and says whether there was any.
    pub fn step(&mut self, memory: &mut impl Memory) -> bool {
        if core::mem::take(&mut self.is_erasing) {
            (0..SLOTS).for_each(|slot| memory.write(address(slot), &[0xff; LABEL]));
            return true;
        }
        let Some(mut write) = self.write.take() else { return false };
        let bytes = &self.buffer[write.done..write.label.length.min(write.done + BYTES_A_STEP)];
        if bytes.is_empty() {
            let label = write.label.to_bytes(write.digest.finalize());
            self.labels[write.slot] =
                write_and_check::<BYTES_A_STEP>(memory, address(write.slot), &label).then_some(write.label);
        } else if write_and_check::<BYTES_A_STEP>(memory, address(write.slot) + LABEL + write.done, bytes) {
            write.digest.update(bytes);
            write.done += bytes.len();
            self.write = Some(write);
        }
        true
    }
}

/// Reads a slot's tape into `buffer`, and gives its label if it is whole.
fn read_slot(memory: &impl Memory, slot: usize, buffer: &mut [u8]) -> Option<Label> {
    let mut header = [0; LABEL];
    memory.read(address(slot), &mut header);
    let (label, checksum) = Label::from_bytes(&header)?;
    let fits = pool(label.solo).contains(&slot) && LABEL + label.length <= slot_size(label.solo);
    let tape = buffer.get_mut(..label.length).filter(|_| fits)?;
    memory.read(address(slot) + LABEL, tape);
    let mut digest = CRC.digest();
    digest.update(&header[CHECKSUM..]);
    digest.update(tape);
    (digest.finalize() == checksum).then_some(label)
}
