//! The screens that all games share. They name no game: the table of modes is handed to them.

pub mod challenge;
pub mod chooser;
pub mod garden;
pub mod initials;
mod main_menu;
pub mod mode;
pub mod options;
pub mod pause;
pub mod play;
pub mod records;
pub mod replay;
pub mod title;
pub mod troubles;
pub mod versus;
pub mod waiting;
