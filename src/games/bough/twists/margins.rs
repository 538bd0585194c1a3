//! The room on either side of the board, where the twists keep their counts.

use gba::draw::{Area, Canvas, vec2};

use crate::ui::Colour;
use crate::ui::panels::{self, CHALK};

/// All that the widest board leaves.
const WIDTH: i32 = 36;
const GAP: i32 = 2;
/// That of a slate with one line.
pub const SLATE_HEIGHT: i32 = 17;

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

/// Hands out its room from the top down.
pub struct Margins {
    free: [Area; 2],
}

impl Margins {
    pub fn beside(board: Area) -> Self {
        // Where there is room, a little of each trunk stays in sight.
        let apart = (board.left - WIDTH).min(8);
        let lefts = [board.left - WIDTH - apart, board.right + apart];
        Self { free: lefts.map(|left| Area::new(left, GAP, WIDTH, 0)) }
    }

    pub fn take(&mut self, side: Side, height: i32) -> Area {
        let free = &mut self.free[side as usize];
        let taken = Area { bottom: free.top + height, ..*free };
        free.top = taken.bottom + GAP;
        taken
    }
}

/// The last line of a slate.
pub fn last_line(slate: Area) -> Area {
    Area { top: slate.bottom - SLATE_HEIGHT, ..slate }
}

/// Rubs out the right half of a one-line slate, and chalks a count beside the picture in its left half.
pub fn chalk_beside_picture(canvas: &mut Canvas, line: Area, text: &str) {
    let room =
        Area { left: line.left + 18, right: line.right - 3, top: line.top + 4, bottom: line.bottom - 4 };
    canvas.fill(room, Colour::Slate);
    canvas.text(text, vec2(room.centre().x, line.top + 5), CHALK.centred());
}

pub fn chalk_count(canvas: &mut Canvas, line: Area, count: impl itoa::Integer) {
    panels::chalk(canvas, line, itoa::Buffer::new().format(count));
}
