//! All that saving needs of the hardware.

/// Save memory: the cartridge's, or a file's.
pub trait Memory {
    /// Fills `bytes` from `address` on.
    fn read(&self, address: usize, bytes: &mut [u8]);
    /// A failure shows when the bytes are read back.
    fn write(&mut self, address: usize, bytes: &[u8]);
}

impl<const N: usize> Memory for [u8; N] {
    fn read(&self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self[address..address + bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self[address..address + bytes.len()].copy_from_slice(bytes);
    }
}

/// Writes at most `MOST` bytes, and says whether they read back.
#[inline]
pub fn write_and_check<const MOST: usize>(memory: &mut impl Memory, address: usize, bytes: &[u8]) -> bool {
    let read_back = &mut [0; MOST][..bytes.len()];
    memory.write(address, bytes);
    memory.read(address, read_back);
    read_back == bytes
}
