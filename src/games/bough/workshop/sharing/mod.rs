//! How rounds leave the Workshop and come into it, and the keyboard that also gives them names.

mod field;
mod forms;
mod keyboard;
mod qr;
mod showing;

pub use forms::{ask_name, enter_code};
pub use showing::show_code;

/// Codes are shown, and typed, in groups of this many letters.
const GROUP: usize = 5;
