//! What drifts through the air of a scene. Each mote's position follows from the frame number alone.

use super::{Depth, Image, Sprites, vec2, wave};

/// Where each mote starts, and how fast it goes in sixteenths of the weather's speed.
const MOTES: [(u32, u32, u32); 4] = [(20, 10, 16), (90, 150, 12), (150, 70, 19), (215, 210, 14)];

/// One kind of thing that drifts by, such as snow.
pub struct Weather {
    /// Four frames.
    pub mote: &'static [Image; 4],
    /// In sixteenths of a pixel a frame.
    pub speed: (i32, i32),
    /// How many pixels a mote swings to each side.
    pub sway: i32,
    /// How many drift at once, up to four.
    pub count: usize,
}

impl Weather {
    /// Shows the motes as they are in this frame, as far as there is room for decoration.
    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        sprites.set_depth(Depth::BehindBoard);
        for (x, y, pace) in MOTES.into_iter().take(self.count) {
            if !sprites.has_room_for_decoration() {
                break;
            }
            let time = frame.wrapping_mul(pace) / 16;
            let along =
                |start: u32, speed: i32| ((start as i32 + (time as i32).wrapping_mul(speed) / 16) & 255) - 8;
            let centre = vec2(
                along(x, self.speed.0) + wave(time / 2 + y, self.sway),
                along(y, self.speed.1) * 11 / 16,
            );
            sprites.show(&self.mote[(time / 16 + x) as usize % 4], centre);
        }
    }
}
