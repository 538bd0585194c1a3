//! The hardware that agb leaves to us. No other module has unsafe code.
#![allow(unsafe_code)]

pub mod beam;
pub mod cable;
pub mod chore;
mod crash;
pub mod light;
pub mod pixels;
pub mod power;
mod register;
pub mod report;
mod serial;
pub mod sound;
mod speaker;
pub mod sram;
pub mod video;

use logic::keys::Keys;
use register::Register;

const KEY_INPUT: Register<u16> = unsafe { Register::at(0x0400_0130) };

/// The buttons that are down now.
pub fn keys() -> Keys {
    Keys::from_bits_truncate(!KEY_INPUT.get())
}
