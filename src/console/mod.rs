//! The hardware that agb leaves to us. No other module has unsafe code.
#![allow(unsafe_code)]

pub mod beam;
pub mod cable;
pub mod chore;
mod crash;
mod interrupts;
pub mod keypad;
pub mod light;
pub mod pixels;
mod register;
pub mod report;
mod serial;
pub mod sleep;
pub mod sound;
mod speaker;
pub mod sram;
pub mod start;
pub mod video;
