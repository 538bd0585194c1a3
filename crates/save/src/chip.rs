//! All that the store needs of the hardware.

/// What flash erases at once.
pub const SECTOR_BYTES: usize = 4096;

/// The save chips that a cartridge may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipKind {
    Sram,
    Flash64,
    Flash128,
}

impl ChipKind {
    pub const ALL: [Self; 3] = [Self::Sram, Self::Flash64, Self::Flash128];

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
    fn kind(&self) -> ChipKind;

    fn read(&mut self, address: usize, bytes: &mut [u8]);

    /// Flash can only clear bits. A failure shows when the bytes are read back.
    fn write(&mut self, address: usize, bytes: &[u8]);

    /// Starts to set a sector of flash to `0xFF`, which may take seconds. SRAM is never asked.
    fn begin_erase(&mut self, sector: usize);

    /// Whether an erase is under way. Until it is over, nothing else may be asked of the chip.
    fn is_busy(&mut self) -> bool;
}
