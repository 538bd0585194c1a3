//! What a visitor says, in a bubble to the right of the board, where it hides no piece.

use gba::draw::{Area, Canvas, Point, vec2};
use gba::video::WIDTH;

use crate::ui::Colour;
use crate::ui::panels::INK;

const LINE: i32 = 10;
const TAIL: i32 = 4;
const SHORTEST_FRAMES: usize = 40;
const FRAMES_A_LETTER: usize = 6;

pub struct Speech {
    /// Between the board and the edge of the screen.
    margin: Area,
    /// What is yet to be painted.
    next: Option<&'static str>,
    painted: Option<Area>,
    frames_left: usize,
}

impl Speech {
    /// `board` is between the trunks.
    pub fn new(board: Area) -> Self {
        let margin = Area { left: board.right + 1, right: WIDTH - 1, ..board };
        Self { margin, next: None, painted: None, frames_left: 0 }
    }

    pub fn say(&mut self, text: &'static str) {
        self.next = Some(text);
    }

    /// The overlay has been wiped.
    pub fn forget(&mut self) {
        self.painted = None;
    }

    /// Where the bubble points, if there is one.
    pub fn tip(&self) -> Option<Point> {
        self.painted.map(|area| vec2(area.centre().x, area.bottom))
    }

    /// A new bubble ends above the row of the speaker's `head`.
    pub fn update(&mut self, canvas: &mut Canvas, head: i32) {
        self.frames_left = self.frames_left.saturating_sub(1);
        if let Some(old) = self.painted.take_if(|_| self.frames_left == 0 || self.next.is_some()) {
            canvas.clear(old);
        }
        if let Some(text) = self.next.take() {
            self.painted = self.paint(canvas, text, head);
            self.frames_left = SHORTEST_FRAMES + FRAMES_A_LETTER * text.len();
        }
    }

    /// Beside a board that leaves no room for it, it goes unsaid.
    fn paint(&self, canvas: &mut Canvas, text: &str, head: i32) -> Option<Area> {
        let width = text.lines().map(|line| INK.width(line) + 6).max()?;
        let height = text.lines().count() as i32 * LINE + 5;
        let bubble = Area::new(self.margin.centre().x - width / 2, head - TAIL - height, width, height);
        if !self.margin.encloses(bubble) {
            return None;
        }
        let middle = bubble.centre().x;
        for (area, colour) in [(bubble, Colour::Ink), (bubble.inset(1), Colour::Cream)] {
            canvas.fill(Area { left: area.left + 1, right: area.right - 1, ..area }, colour);
            canvas.fill(Area { top: area.top + 1, bottom: area.bottom - 1, ..area }, colour);
        }
        for row in 0..=TAIL {
            let tail = Area::new(middle, bubble.bottom - 1 + row, TAIL + 2 - row, 1);
            canvas.fill(tail, Colour::Ink);
            canvas.fill(Area { left: tail.left + 1, right: tail.right - 1, ..tail }, Colour::Cream);
        }
        for (line, row) in text.lines().zip(0..) {
            canvas.text(line, vec2(middle, bubble.top + 3 + row * LINE), INK.centred());
        }
        Some(Area { bottom: head, ..bubble })
    }
}
