//! The 64 KB window in which the save chip appears. It takes single bytes, and shares its wires with the ROM, so
//! only code that runs from RAM can read it.

const START: usize = 0x0E00_0000;
pub const WINDOW_BYTES: usize = 1 << 16;

/// Emulators and flash carts search the ROM for this, at a multiple of four, to learn what to provide.
#[repr(align(4))]
struct Marker(#[expect(dead_code, reason = "it is read from outside")] [u8; 12]);

static MARKER: Marker = Marker(*b"SRAM_V113\0\0\0");

fn pointer(offset: u16) -> *mut u8 {
    (START + usize::from(offset)) as *mut u8
}

pub fn read(offset: u16, bytes: &mut [u8]) {
    core::hint::black_box(&MARKER);
    assert!(usize::from(offset) + bytes.len() <= WINDOW_BYTES);
    // SAFETY: both ranges are in bounds.
    unsafe { copy(pointer(offset), bytes.as_mut_ptr(), bytes.len()) }
}

pub fn write(offset: u16, bytes: &[u8]) {
    assert!(usize::from(offset) + bytes.len() <= WINDOW_BYTES);
    // SAFETY: both ranges are in bounds.
    unsafe { copy(bytes.as_ptr(), pointer(offset), bytes.len()) }
}

#[unsafe(link_section = ".iwram.save_chip")]
#[inline(never)]
pub fn read_byte(offset: u16) -> u8 {
    read_byte_from_ram_code(offset)
}

/// For a caller that runs from RAM itself.
#[inline(always)]
pub fn read_byte_from_ram_code(offset: u16) -> u8 {
    // SAFETY: every offset is in the window.
    unsafe { pointer(offset).read_volatile() }
}

#[inline(always)]
pub fn write_byte(offset: u16, byte: u8) {
    // SAFETY: every offset is in the window.
    unsafe { pointer(offset).write_volatile(byte) }
}

#[unsafe(link_section = ".iwram.save_chip")]
#[inline(never)]
unsafe fn copy(from: *const u8, to: *mut u8, count: usize) {
    for at in 0..count {
        // SAFETY: the caller promises `count` bytes at each.
        unsafe { to.add(at).write_volatile(from.add(at).read_volatile()) }
    }
}
