//! The interrupt registers, for where agb's handlers will not do.

use crate::register::Register;

pub const ENABLED: Register<u16> = unsafe { Register::at(0x0400_0200) };
/// An interrupt shows here even if it is not enabled. Writing a one clears it.
pub const RAISED: Register<u16> = unsafe { Register::at(0x0400_0202) };
pub const HANDLERS_ON: Register<u16> = unsafe { Register::at(0x0400_0208) };

pub const BLANK: u16 = 1 << 0;
pub const KEYPAD: u16 = 1 << 12;
