//! Plays the real Boughfall ROM in libmgba: for tests, screenshots, recordings and frame figures.
//!
//! A [`Player`] presses buttons, and reads what the ROM reports. `./dev rom` must have built it.
//!
//! ```
//! use boughfall_playtest::{Keys, Player};
//!
//! let mut player = Player::new();
//! player.press(Keys::START).expect("menu").press(Keys::DOWN);
//! assert_eq!(player.value("row"), 1);
//! ```

#![warn(missing_docs)]

mod cartridge;
mod deprecated;
mod emulator;
mod figures;
pub mod gallery;
pub mod games;
mod hardware;
pub mod memory;
mod mgba;
mod pair;
mod picture;
mod player;
mod report;
mod rig;
pub mod soak;
pub mod speed;
mod symbols;
mod thumbs;
pub mod tour;
mod trace;
pub mod trials;
mod wire;

pub use cartridge::Cartridge;
pub use deprecated::root::*;
pub use emulator::{Emulator, SAMPLE_RATE};
pub use figures::Figures;
pub use logic::keys::Keys;
pub use mgba::SAVE_BYTES;
pub use pair::Pair;
pub use picture::{Colour, Picture};
pub use player::{Player, canvas_pixel};
pub use report::{Report, Values};
pub use rig::Rig;
pub use save::ChipKind;
pub use thumbs::Thumbs;
pub use trace::{Profile, Trace};
pub use wire::Faults;

/// The chord that puts the console to sleep, and wakes it.
pub const SLEEP: Keys = Keys::L.union(Keys::R).union(Keys::SELECT);
/// The chord that saves, and starts again from the title.
pub const RESET: Keys = Keys::A.union(Keys::B).union(Keys::START).union(Keys::SELECT);

/// A path from the top of the project.
pub fn project_path(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
