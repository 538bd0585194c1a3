//! The cartridge's 32 KB of save memory.

use logic::save::{Memory, SAVE_BYTES};

const START: usize = 0x0E00_0000;

/// Emulators and flash carts search the ROM for this, at a multiple of four, to learn what to provide.
#[repr(align(4))]
struct Marker(#[expect(dead_code, reason = "it is read from outside")] [u8; 12]);

static MARKER: Marker = Marker(*b"SRAM_V113\0\0\0");

/// The battery-backed save memory.
pub struct Sram;

impl Memory for Sram {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        core::hint::black_box(&MARKER);
        assert!(address + bytes.len() <= SAVE_BYTES);
        // SAFETY: both ranges are in bounds.
        unsafe { copy_bytes((START + address) as *const u8, bytes.as_mut_ptr(), bytes.len()) }
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        assert!(address + bytes.len() <= SAVE_BYTES);
        // SAFETY: both ranges are in bounds.
        unsafe { copy_bytes(bytes.as_ptr(), (START + address) as *mut u8, bytes.len()) }
    }
}

/// Save memory takes single bytes, and can only be read by code that runs from work RAM.
#[unsafe(link_section = ".iwram.sram")]
#[inline(never)]
unsafe fn copy_bytes(from: *const u8, to: *mut u8, count: usize) {
    for at in 0..count {
        // SAFETY: the caller promises `count` bytes at each.
        unsafe { to.add(at).write_volatile(from.add(at).read_volatile()) }
    }
}
