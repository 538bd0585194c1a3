//! How things get onto the screen. What stands still is painted on a canvas; what moves is a sprite.

mod area;
pub mod buttons;
mod canvas;
mod image;
mod sprite_cache;
mod sprites;
mod surface;
mod text;
mod tile_map;
mod weather;

pub use agb::fixnum::vec2;
pub use area::Area;
pub use canvas::{Canvas, Fence};
pub use image::Image;
pub use sprite_cache::SpriteCache;
pub use sprites::{Depth, Sprites, Transform};
pub use text::{Font, Pen, Symbol};
pub use weather::Weather;

/// Pixels from the top left of the screen.
pub type Point = agb::fixnum::Vector2D<i32>;

/// A gentle wave from -`height` to `height` that takes 64 steps.
pub fn wave(step: u32, height: i32) -> i32 {
    const QUARTER: [u8; 17] = [0, 13, 25, 37, 49, 60, 71, 81, 91, 99, 106, 113, 118, 122, 126, 127, 128];
    let within_half = step as usize % 32;
    let size = (i32::from(QUARTER[within_half.min(32 - within_half)]) * height + 64) >> 7;
    if step % 64 < 32 { size } else { -size }
}
