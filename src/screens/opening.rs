//! How a game starts.

use logic::keys::Pad;

use crate::draw::{Area, Canvas, signs};

const FRAMES: u8 = 150;

/// What comes before the first frame of play.
pub enum Opening {
    Lessons,
    Pause,
}

/// Names a game and its buttons as it starts, and goes at the first press. Play does not wait for it.
pub struct Card {
    area: Area,
    frames_left: u8,
}

impl Card {
    pub fn new(area: Area) -> Self {
        Self { area, frames_left: FRAMES }
    }

    pub fn paint(&self, canvas: &mut Canvas, title: &str, buttons: &str) {
        if self.frames_left > 0 {
            signs::card(canvas, self.area, title, buttons);
        }
    }

    pub fn update(&mut self, pad: &Pad, canvas: &mut Canvas) {
        if self.frames_left > 0 {
            self.frames_left = if pad.all_pressed().is_empty() { self.frames_left - 1 } else { 0 };
            if self.frames_left == 0 {
                canvas.clear(self.area);
            }
        }
    }
}
