//! What a tool has added to the end of the ROM since it was built.
//!
//! Its length is written into the ROM's header. Past the end of a ROM, a flash cartridge still has whatever it held before.

const CARTRIDGE: usize = 0x0800_0000;
const CARTRIDGE_SIZE: usize = 32 << 20;

unsafe extern "C" {
    /// In `start.rs`: an offset and a length, in bytes.
    safe static appendix_place: [usize; 2];
}

/// Empty in a ROM as it was built. The words are whatever the cartridge holds, and may be damaged.
pub fn words() -> &'static [u32] {
    let [offset, length] = appendix_place;
    let start = offset.min(CARTRIDGE_SIZE).next_multiple_of(4);
    let length = length.min(CARTRIDGE_SIZE - start);
    // SAFETY: the words are aligned and within the cartridge, all of which can be read and none written.
    unsafe { core::slice::from_raw_parts((CARTRIDGE + start) as *const u32, length / 4) }
}
