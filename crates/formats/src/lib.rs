//! Reads the files that the cartridge is built from. The build script and the desktop tool share this code.

mod error;
pub mod figures;
pub mod folder;
pub mod pack;
pub mod parcel;
pub mod picture;
pub mod round;
pub mod text;
pub mod vat;
pub mod wav;
pub mod year;

pub use error::Error;
