//! The cartridge's save chip: 32 KB of SRAM, or 64 KB or 128 KB of flash.

mod bus;
mod flash;

use flash::Flash;
use save::{Chip, ChipKind};

/// The last byte of SRAM, which no format of the save uses.
const TEST_ADDRESS: u16 = 0x7FFF;

/// Whichever chip the cartridge has.
pub struct SaveChip(Found);

enum Found {
    Sram,
    Flash(Flash),
    /// No chip, SRAM that takes no writes, or flash whose commands we do not know. It passes for SRAM in which
    /// nothing sticks, so what is there can still be read.
    ReadOnly,
}

impl SaveChip {
    /// Finds out what the chip is, and leaves its contents as they were. The chip must have only this one owner.
    pub fn detect() -> Self {
        flash::wait_for_earlier_erase();
        // SRAM comes first. It would store flash's commands, and emulators provide flash to a ROM that starts with one.
        Self(if is_sram() { Found::Sram } else { Flash::identify().map_or(Found::ReadOnly, Found::Flash) })
    }

    /// Whether writing takes about 700 cycles a byte, and not 20.
    pub fn is_flash(&self) -> bool {
        matches!(self.0, Found::Flash(_))
    }

    fn check_range(&self, address: usize, length: usize) {
        assert!(address + length <= self.kind().bytes(), "beyond the end of the save chip");
    }
}

/// Flash ignores a write that no command has announced. SRAM passes even if some bits of the byte are stuck.
fn is_sram() -> bool {
    let before = bus::read_byte(TEST_ADDRESS);
    bus::write_byte(TEST_ADDRESS, !before);
    if bus::read_byte(TEST_ADDRESS) == before {
        return false;
    }
    bus::write_byte(TEST_ADDRESS, before);
    bus::read_byte(TEST_ADDRESS) == before
}

impl Chip for SaveChip {
    fn kind(&self) -> ChipKind {
        match &self.0 {
            Found::Flash(flash) => flash.kind,
            Found::Sram | Found::ReadOnly => ChipKind::Sram,
        }
    }

    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.check_range(address, bytes.len());
        match &mut self.0 {
            Found::Flash(flash) => flash.read(address, bytes),
            Found::Sram | Found::ReadOnly => bus::read(address as u16, bytes),
        }
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.check_range(address, bytes.len());
        match &mut self.0 {
            Found::Sram => bus::write(address as u16, bytes),
            Found::Flash(flash) => flash.write(address, bytes),
            Found::ReadOnly => {}
        }
    }

    fn begin_erase(&mut self, sector: usize) {
        let address = sector * save::SECTOR_BYTES;
        self.check_range(address, save::SECTOR_BYTES);
        if let Found::Flash(flash) = &mut self.0 {
            flash.begin_erase(address);
        }
    }

    fn is_busy(&mut self) -> bool {
        match &mut self.0 {
            Found::Flash(flash) => flash.is_busy(),
            Found::Sram | Found::ReadOnly => false,
        }
    }
}
