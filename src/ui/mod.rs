//! The screen stack, and the parts that screens are made of. It knows no game.

pub mod card;
pub mod cast;
pub mod cheer;
mod compositor;
mod context;
pub mod countdown;
mod input;
pub mod lesson;
pub mod marks;
pub mod menu;
mod mist;
pub mod panels;
pub mod particles;
pub mod power;
mod prompt;
pub mod question;
mod screen;
mod stack;
pub mod text;

pub use context::{Context, boxed};
pub use prompt::Prompt;
pub use screen::{Answer, Built, Dismissed, Nav, Screen, ScreenBuilder, builder};
pub use stack::Stack;
pub use text::Colour;
