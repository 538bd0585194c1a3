//! How the orchard is drawn.

pub mod marks;
pub mod medlar;
pub mod menu;
pub mod particles;
mod prompt;
pub mod signs;
pub mod text;

pub use gba::draw::{Fence as Ticket, SpriteCache as SpriteStore, Transform as Pose, *};
pub use prompt::Prompt;
pub use text::Colour;
