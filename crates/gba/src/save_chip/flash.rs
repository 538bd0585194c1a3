//! Flash, with the commands, ids and time limits of agb's own driver, which is private and waits for each erase.
//!
//! Interrupts stay on throughout: these chips wait for the rest of a command, and no handler touches them.

use save::ChipKind;

use super::bus::{self, WINDOW_BYTES};
use crate::register::Register;

const ERASED: u8 = 0xFF;
const COMMAND_OFFSET: u16 = 0x5555;

const IDENTIFY: u8 = 0x90;
const BACK_TO_READING: u8 = 0xF0;
const PROGRAM: u8 = 0xA0;
const PREPARE_ERASE: u8 = 0x80;
const ERASE_SECTOR: u8 = 0x30;
const SWITCH_BANK: u8 = 0xB0;

const IDENTIFY_MILLISECONDS: u32 = 1;
/// These take at least the 10 ms that a chip is allowed.
const MOST_POLLS_A_BYTE: u32 = 10_000;
/// The slowest chips may take two seconds.
const LONGEST_ERASE_MILLISECONDS: u32 = 3000;

/// Atmel's chip (0x3D1F) is left out: it rewrites 128 bytes to change one, so a power cut could cost other records.
/// So is any unknown chip, whose sectors may be larger than we think.
fn kind_of(id: u16) -> Option<ChipKind> {
    match id {
        // SST, Macronix and Panasonic.
        0xD4BF | 0x1CC2 | 0x1B32 => Some(ChipKind::Flash64),
        // Sanyo and Macronix.
        0x1362 | 0x09C2 => Some(ChipKind::Flash128),
        _ => None,
    }
}

pub struct Flash {
    pub kind: ChipKind,
    /// The half of a 128 KB chip that is in the window. After a reset it could be either.
    bank: Option<u8>,
    /// The offset of the sector that is being erased, and since when.
    erase: Option<(u16, Stopwatch)>,
}

impl Flash {
    /// This would overwrite two bytes of SRAM.
    pub fn identify() -> Option<Self> {
        command(IDENTIFY);
        Stopwatch::start().wait(IDENTIFY_MILLISECONDS);
        let id = u16::from_le_bytes([0, 1].map(bus::read_byte));
        command(BACK_TO_READING);
        cancel();
        Stopwatch::start().wait(IDENTIFY_MILLISECONDS);
        kind_of(id).map(|kind| Self { kind, bank: None, erase: None })
    }

    pub fn read(&mut self, address: usize, bytes: &mut [u8]) {
        let (here, in_next_bank) = bytes.split_at_mut(bytes.len().min(left_in_bank(address)));
        bus::read(self.select(address), here);
        if !in_next_bank.is_empty() {
            self.read(address + here.len(), in_next_bank);
        }
    }

    /// Gives up at the first byte that fails.
    pub fn write(&mut self, address: usize, bytes: &[u8]) {
        let (here, in_next_bank) = bytes.split_at(bytes.len().min(left_in_bank(address)));
        if !program(self.select(address), here) {
            cancel();
        } else if !in_next_bank.is_empty() {
            self.write(address + here.len(), in_next_bank);
        }
    }

    pub fn begin_erase(&mut self, address: usize) {
        let offset = self.select(address);
        command(PREPARE_ERASE);
        unlock();
        bus::write_byte(offset, ERASE_SECTOR);
        self.erase = Some((offset, Stopwatch::start()));
    }

    pub fn is_busy(&mut self) -> bool {
        let Some((offset, stopwatch)) = &self.erase else { return false };
        if bus::read_byte(*offset) == ERASED {
            self.erase = None;
        } else if stopwatch.has_passed(LONGEST_ERASE_MILLISECONDS) {
            cancel();
            self.erase = None;
        }
        self.erase.is_some()
    }

    /// Makes the chip ready for `address`, and gives its offset in the window.
    fn select(&mut self, address: usize) -> u16 {
        // For a caller who has not waited, a dropped frame is better than a ruined save.
        while self.is_busy() {}
        let bank = (address / WINDOW_BYTES) as u8;
        if self.kind == ChipKind::Flash128 && self.bank.replace(bank) != Some(bank) {
            command(SWITCH_BANK);
            bus::write_byte(0, bank);
        }
        address as u16
    }
}

/// An erase outlasts a reset, and meanwhile a bit toggles with every read. SRAM is only read by this.
pub fn wait_for_earlier_erase() {
    let stopwatch = Stopwatch::start();
    while bus::read_byte(0) != bus::read_byte(0) && !stopwatch.has_passed(LONGEST_ERASE_MILLISECONDS) {}
}

fn left_in_bank(address: usize) -> usize {
    WINDOW_BYTES - address % WINDOW_BYTES
}

/// Clears the bits that are clear in `bytes`, and says whether that worked.
#[unsafe(link_section = ".iwram.save_chip")]
#[inline(never)]
fn program(mut offset: u16, bytes: &[u8]) -> bool {
    for &byte in bytes {
        let before = bus::read_byte_from_ram_code(offset);
        let wanted = before & byte;
        if wanted != before {
            command(PROGRAM);
            bus::write_byte(offset, wanted);
            if !comes_to(offset, wanted) {
                return false;
            }
        }
        offset = offset.wrapping_add(1);
    }
    true
}

/// A busy chip reads as its status. Once that has changed and then stands still, waiting longer is of no use.
#[inline(always)]
fn comes_to(offset: u16, wanted: u8) -> bool {
    let (mut last, mut has_changed) = (bus::read_byte_from_ram_code(offset), false);
    for _ in 0..MOST_POLLS_A_BYTE {
        let now = bus::read_byte_from_ram_code(offset);
        if now == wanted || (has_changed && now == last) {
            return now == wanted;
        }
        (last, has_changed) = (now, now != last);
    }
    false
}

#[inline(always)]
fn unlock() {
    bus::write_byte(COMMAND_OFFSET, 0xAA);
    bus::write_byte(0x2AAA, 0x55);
}

#[inline(always)]
fn command(command: u8) {
    unlock();
    bus::write_byte(COMMAND_OFFSET, command);
}

/// Some chips stay in a command until they get this, and the others ignore it.
fn cancel() {
    bus::write_byte(COMMAND_OFFSET, BACK_TO_READING);
}

/// Reads the last timer, which nothing else uses. It goes round in four seconds.
struct Stopwatch {
    start: u16,
}

impl Stopwatch {
    const TICKS: Register<u16> = unsafe { Register::at(0x0400_010C) };
    const CONTROL: Register<u16> = unsafe { Register::at(0x0400_010E) };
    const ON_AT_SLOWEST: u16 = 1 << 7 | 3;
    const TICKS_A_SECOND: u32 = 16_384;

    fn start() -> Self {
        // A loader may have left another number to start each round from.
        Self::TICKS.set(0);
        Self::CONTROL.set(Self::ON_AT_SLOWEST);
        Self { start: Self::TICKS.get() }
    }

    fn has_passed(&self, milliseconds: u32) -> bool {
        u32::from(Self::TICKS.get().wrapping_sub(self.start)) > milliseconds * Self::TICKS_A_SECOND / 1000
    }

    fn wait(self, milliseconds: u32) {
        while !self.has_passed(milliseconds) {}
    }
}
