//! How rounds leave the Workshop and come into it, and the keyboard that also gives them names.

mod entering;
mod field;
mod keyboard;
mod naming;
mod qr;
mod showing;

pub use entering::enter_code;
pub use naming::ask_name;
pub use showing::show_code;

/// Codes are shown, and typed, in groups of this many letters.
const GROUP: usize = 5;
