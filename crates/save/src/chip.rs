//! All that the store needs of the hardware.

/// What flash erases at once.
pub const SECTOR_BYTES: usize = 4096;

/// The save chips that a cartridge may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipKind {
    /// 32 KB, in which any byte can be written at any time.
    Sram,
    /// 64 KB, erased by [sectors](SECTOR_BYTES).
    Flash64,
    /// 128 KB, of which the store uses the first half.
    Flash128,
}

impl ChipKind {
    /// From the smallest.
    pub const ALL: [Self; 3] = [Self::Sram, Self::Flash64, Self::Flash128];

    /// Of the whole chip.
    pub const fn bytes(self) -> usize {
        match self {
            Self::Sram => 32 * 1024,
            Self::Flash64 => 64 * 1024,
            Self::Flash128 => 128 * 1024,
        }
    }
}

/// Save memory: the cartridge's, a file's, or a model's.
pub trait Chip {
    /// It must not change while a store is open.
    fn kind(&self) -> ChipKind;

    /// Fills `bytes` from `address` on.
    fn read(&mut self, address: usize, bytes: &mut [u8]);

    /// Flash can only clear bits. A failure shows when the bytes are read back.
    fn write(&mut self, address: usize, bytes: &[u8]);

    /// Starts to set a sector of flash to `0xFF`, which may take seconds. SRAM is never asked.
    fn begin_erase(&mut self, sector: usize);

    /// Whether an erase is under way. Until it is over, nothing else may be asked of the chip.
    fn is_busy(&mut self) -> bool;
}
