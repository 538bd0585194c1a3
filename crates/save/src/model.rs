//! A save chip in RAM, for tests and for save files. It is stricter than emulators are.

use alloc::vec;
use alloc::vec::Vec;

use crate::page::{ERASED, PAGE_BYTES};
use crate::{Chip, ChipKind, SECTOR_BYTES};

/// How often an erase says that it is busy before it is over.
const POLLS_PER_ERASE: u8 = 3;

/// Its flash only clears bits, takes its time to erase, and panics if it is touched meanwhile. Its power can be
/// cut at any byte, and in the middle of an erase.
#[derive(Clone)]
pub struct Model {
    kind: ChipKind,
    bytes: Vec<u8>,
    /// The sector, and the polls that are left.
    erase: Option<(usize, u8)>,
    erases: Vec<u32>,
    operations: u64,
    /// The operation that the power fails in.
    cut: Option<u64>,
    noise: u32,
}

impl Model {
    /// With every byte erased to `0xFF`.
    pub fn blank(kind: ChipKind) -> Self {
        Self::with_image(kind, &[])
    }

    /// As an emulator loads a file: cut to the chip's size, or filled up with erased bytes.
    pub fn with_image(kind: ChipKind, image: &[u8]) -> Self {
        let mut bytes = image[..image.len().min(kind.bytes())].to_vec();
        bytes.resize(kind.bytes(), ERASED);
        let erases = vec![0; kind.bytes() / SECTOR_BYTES];
        Self { kind, bytes, erase: None, erases, operations: 0, cut: None, noise: 1 }
    }

    /// All of the chip, as an emulator would save it.
    pub fn image(&self) -> &[u8] {
        &self.bytes
    }

    /// For doing damage.
    pub fn image_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// How often each sector has been erased.
    pub fn erases(&self) -> &[u32] {
        &self.erases
    }

    /// The bytes written and the erases begun so far.
    pub fn operations(&self) -> u64 {
        self.operations
    }

    /// Lets this many more operations finish. The next is left half done, and later ones do nothing.
    pub fn cut_power_after(&mut self, operations: u64) {
        self.cut = Some(self.operations + operations);
        self.noise = self.noise.wrapping_add(operations as u32);
    }

    /// False from a [cut](Self::cut_power_after) until the next [restart](Self::restart).
    pub fn has_power(&self) -> bool {
        self.cut.is_none_or(|cut| self.operations <= cut)
    }

    /// Switches off and on. An erase that is under way is left half done.
    pub fn restart(&mut self) {
        if let Some((sector, _)) = self.erase.take() {
            self.spoil(sector);
        }
        self.cut = None;
    }

    fn random(&mut self) -> u8 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise.to_be_bytes()[0]
    }

    /// Some pages stay whole, some look erased, and the others have arbitrary bits.
    fn spoil(&mut self, sector: usize) {
        for page in (sector * SECTOR_BYTES..).step_by(PAGE_BYTES).take(SECTOR_BYTES / PAGE_BYTES) {
            let fate = self.random() % 4;
            for address in page..page + PAGE_BYTES {
                self.bytes[address] = match (fate, self.random()) {
                    (0, _) => self.bytes[address],
                    (1, 0) | (2, _) => self.random(),
                    (1, _) => ERASED,
                    (_, bits) => self.bytes[address] | bits,
                };
            }
        }
    }

    /// Counts an operation, and says what power there is for it.
    fn operate(&mut self) -> Power {
        assert!(self.erase.is_none(), "the chip was given work while it was erasing");
        let had_power = self.has_power();
        self.operations += 1;
        match (had_power, self.has_power()) {
            (_, true) => Power::On,
            (true, false) => Power::Failing,
            (false, false) => Power::Off,
        }
    }
}

enum Power {
    On,
    Failing,
    Off,
}

impl Chip for Model {
    fn kind(&self) -> ChipKind {
        self.kind
    }

    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        assert!(self.erase.is_none(), "the chip was read while it was erasing");
        bytes.copy_from_slice(&self.bytes[address..address + bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        for (address, &byte) in (address..).zip(bytes) {
            let unchanged_bits = match self.operate() {
                Power::On => 0,
                Power::Failing => self.random(),
                Power::Off => u8::MAX,
            };
            let old = self.bytes[address];
            let new = if self.kind == ChipKind::Sram { byte } else { old & byte };
            self.bytes[address] = old & unchanged_bits | new & !unchanged_bits;
        }
    }

    fn begin_erase(&mut self, sector: usize) {
        assert!(self.kind != ChipKind::Sram, "SRAM was told to erase");
        match self.operate() {
            Power::On => {
                self.erases[sector] += 1;
                self.erase = Some((sector, POLLS_PER_ERASE));
            }
            Power::Failing => self.spoil(sector),
            Power::Off => {}
        }
    }

    fn is_busy(&mut self) -> bool {
        self.erase = match self.erase {
            Some((sector, 0)) => {
                self.bytes[sector * SECTOR_BYTES..][..SECTOR_BYTES].fill(ERASED);
                None
            }
            erase => erase.map(|(sector, polls)| (sector, polls - 1)),
        };
        self.erase.is_some()
    }
}
