//! One keyed store of bytes over a cartridge's SRAM or flash. It knows nothing of the game.
#![no_std]

mod chip;

pub use chip::{Chip, ChipKind, SECTOR_BYTES};
