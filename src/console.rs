//! The screens' old way to the hardware.

pub use gba::{brightness as light, long_task as chore, timing as beam, *};
