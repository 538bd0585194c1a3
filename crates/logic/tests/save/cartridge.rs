//! Save memory on the desk, and the format as `docs/save-migration.md` gives it.

use boughfall_logic::cartload;
use boughfall_logic::save::{Levels, Memory, RiddleInHand, SAVE_BYTES, SaveData, Slot};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::Serialize;

use crate::games::{figure_set, riddle};
use crate::rows::ROWS;

pub const HEADER: usize = 12;
pub const ROUNDS: u8 = 100;
pub const RIDDLES: u8 = 40;

struct Rom;

impl Levels for Rom {
    fn rounds(&self) -> usize {
        ROUNDS.into()
    }

    fn can_continue_riddle(&self, game: &RiddleInHand) -> bool {
        game.riddle < RIDDLES && game.fits(&riddle())
    }

    fn can_continue(&self, game: &cartload::Suspended) -> bool {
        game.restore(&figure_set()).is_some()
    }
}

#[derive(Clone)]
pub struct Cartridge {
    pub bytes: Vec<u8>,
    /// Every byte that was written, in order, with its address.
    pub writes: Vec<(usize, u8)>,
    pub writes_stick: bool,
}

impl Memory for Cartridge {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.bytes[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.writes.extend((address..).zip(bytes.iter().copied()));
        if self.writes_stick {
            self.bytes[address..][..bytes.len()].copy_from_slice(bytes);
        }
    }
}

impl Cartridge {
    pub fn holding(bytes: Vec<u8>) -> Self {
        Self { bytes, writes: Vec::new(), writes_stick: true }
    }

    pub fn blank() -> Self {
        Self::holding(vec![0xFF; SAVE_BYTES])
    }

    /// With every record written this many times, and never twice alike.
    pub fn written(times: u8) -> Self {
        let mut cartridge = Self::blank();
        for edition in 1..=times {
            cartridge.change(|data| ROWS.iter().for_each(|row| (row.fill)(data, edition)));
        }
        cartridge
    }

    pub fn switch_on(&self) -> SaveData {
        let mut data = SaveData::default();
        data.load(self, &Rom);
        data
    }

    /// Does all the writing that is due, and gives the bytes that it took.
    pub fn flush(&mut self, data: &mut SaveData) -> Vec<(usize, u8)> {
        assert!((0..500).any(|_| !data.step(self)), "the writing never ends");
        std::mem::take(&mut self.writes)
    }

    /// Switches on, makes a change, and lets it be written.
    pub fn change(&mut self, change: impl FnOnce(&mut SaveData)) -> SaveData {
        let mut data = self.switch_on();
        change(&mut data);
        self.flush(&mut data);
        data
    }

    pub fn contents(&self, slot: Slot, copy: usize) -> &[u8] {
        let bytes = &self.bytes[slot.address(copy)..];
        &bytes[HEADER..][..u16::from_le_bytes([bytes[10], bytes[11]]).into()]
    }

    /// Writes a copy with a good checksum, whatever it holds.
    pub fn put(&mut self, slot: Slot, copy: usize, version: u8, sequence: u16, contents: &[u8]) {
        const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        let (label, length) = ([b'B', slot.index() as u8, version, 0], contents.len() as u16);
        let body = [&label[..], &sequence.to_le_bytes(), &length.to_le_bytes(), contents].concat();
        let whole = [&CRC.checksum(&body).to_le_bytes()[..], &body].concat();
        self.bytes[slot.address(copy)..][..whole.len()].copy_from_slice(&whole);
    }

    pub fn damage(&mut self, slot: Slot, copy: usize) {
        self.bytes[slot.address(copy) + HEADER] ^= 0x10;
    }
}

pub fn encoded(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    postcard::to_slice(value, &mut [0; 2048]).unwrap().to_vec()
}
