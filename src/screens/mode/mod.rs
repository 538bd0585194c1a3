//! What a mode tells the shared screens. `modes.rs` has the table of them.

pub mod records;
mod show;

use alloc::boxed::Box;
use alloc::string::String;

use logic::save::{SaveData, Solo};
pub use show::{BADGE, Show};

use crate::ui::Nav;

/// One entry of the main menu.
pub struct Mode {
    pub label: &'static str,
    /// Three short lines for the menu's notice.
    pub about: &'static str,
    pub open: fn() -> Nav,
    pub solo: Option<&'static SoloMode>,
    pub records: Option<&'static records::Page>,
    /// The title plays the first of these when it is left alone.
    pub demonstration: Option<fn() -> Box<dyn Show>>,
}

impl Mode {
    pub const fn new(label: &'static str, about: &'static str, open: fn() -> Nav) -> Self {
        Self { label, about, open, solo: None, records: None, demonstration: None }
    }

    pub const fn solo(self, solo: &'static SoloMode) -> Self {
        Self { solo: Some(solo), ..self }
    }

    pub const fn records(self, page: &'static records::Page) -> Self {
        Self { records: Some(page), ..self }
    }

    pub const fn demonstration(self, show: fn() -> Box<dyn Show>) -> Self {
        Self { demonstration: Some(show), ..self }
    }
}

/// A mode whose games can be left and continued, and watched again.
pub struct SoloMode {
    pub id: Solo,
    pub continue_game: fn() -> Nav,
    /// The waiting game, if there is one: the mode on one line, and the game on another.
    pub describe: fn(&SaveData) -> Option<String>,
    pub replay: fn(&[u8]) -> Option<Box<dyn Show>>,
}
