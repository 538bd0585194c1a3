//! The cartridge's save memory, taken for 32 KB of SRAM.

use logic::save::Memory;

use crate::save_chip::bus;

/// The save memory.
pub struct Sram;

impl Memory for Sram {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        bus::read(address as u16, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        bus::write(address as u16, bytes);
    }
}
