//! One module for each command.

pub mod best;
pub mod check;
pub mod code;
pub mod deal;
mod import;
pub mod overgrowth;
pub mod pack;
pub mod path;
pub mod place;
pub mod press;
pub mod preview;
pub mod rate;
pub mod rivals;
pub mod save;
pub mod solve;
