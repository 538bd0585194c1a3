//! The hardware that agb leaves to us, and a way to draw on it. It knows no game, and is handed its art.
//!
//! All of the ROM's unsafe code is here, but for the mixer's assembly.
//!
//! A program calls [`start::take_over`] and [`video::start`], and then loops. In the vertical blank, which
//! [`timing::FrameClock`] waits for, it reads the [`keypad`], names its [`draw::Sprites`] and calls [`video::show`].
//! While that picture is scanned out, it mixes its [`sound`] and paints its [`draw::Canvas`]es.
//!
//! The playtests build this example, and play it:
//!
#![doc = concat!("```ignore\n", include_str!("../examples/lantern.rs"), "```")]
#![no_std]
#![warn(missing_docs)]
#![allow(unsafe_code)]
#![expect(clippy::new_without_default, reason = "these constructors take over hardware")]

extern crate alloc;

pub mod appendix;
pub mod brightness;
pub mod cable;
pub mod crash;
#[deny(unsafe_code)]
pub mod draw;
mod interrupts;
pub mod keypad;
mod objects;
mod pixels;
mod register;
pub mod report;
pub mod rumble;
pub mod save_chip;
mod serial;
pub mod sleep;
pub mod sound;
mod speaker;
pub mod start;
pub mod timing;
pub mod video;
