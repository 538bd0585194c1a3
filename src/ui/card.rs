use gba::draw::{Area, Canvas};

use super::panels;

const FRAMES: u8 = 150;

/// Names a game and its buttons as it starts, for a few seconds.
pub struct Card {
    area: Area,
    frames_left: u8,
}

impl Card {
    pub fn new(area: Area) -> Self {
        Self { area, frames_left: FRAMES }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn paint(&self, canvas: &mut Canvas, title: &str, buttons: &str) {
        if self.frames_left > 0 {
            panels::card(canvas, self.area, title, buttons);
        }
    }

    /// It goes early if it `is_in_the_way`.
    pub fn update(&mut self, is_in_the_way: bool, canvas: &mut Canvas) {
        if self.frames_left > 0 {
            self.frames_left = if is_in_the_way { 0 } else { self.frames_left - 1 };
            if self.frames_left == 0 {
                canvas.clear(self.area);
            }
        }
    }
}
