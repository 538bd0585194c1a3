//! What both lists are: a notice with a page of rows, above a slate that tells of the chosen one.

use core::ops::Range;

use gba::draw::{Area, Canvas, Depth, Pen, Sprites, vec2, wave};
use gba::sound::Sound;
use logic::keys::{Axis, Pad, Repeat};

use crate::art::ui;
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, FAINT, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Colour, marks};

const NOTICE: Area = Area::new(2, 11, 236, 106);
const HEAD: Area = Area::new(14, 24, 210, LINE + 1);
const SLATE: Area = Area::new(2, 117, 236, 30);
const ROWS: usize = 6;
/// The pages that L and R turn.
const LEAP: i32 = 10;
/// Between two texts that share a line.
const GAP: i32 = 6;

/// A list that has at least one row.
pub struct Pages {
    length: usize,
    pub chosen: usize,
    /// The row that the canvas shows as chosen.
    painted: Option<usize>,
}

impl Pages {
    pub fn new(length: usize, chosen: usize) -> Self {
        Self { length, chosen, painted: None }
    }

    /// The rows of the chosen one's page.
    pub fn shown(&self) -> Range<usize> {
        let first = self.chosen / ROWS * ROWS;
        first..self.length.min(first + ROWS)
    }

    pub fn is_painted(&self) -> bool {
        self.painted == Some(self.chosen)
    }

    /// Up and Down go round the list. The turning of pages stops at its ends.
    pub fn steer(&mut self, pad: &Pad, sound: &mut Sound) {
        let [down, across, leap] =
            [Axis::DOWNWARD, Axis::ACROSS, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU));
        let wanted = match (down, across + LEAP * leap) {
            (0, 0) => return,
            (0, pages) => {
                self.chosen.saturating_add_signed(pages as isize * ROWS as isize).min(self.length - 1)
            }
            _ => cycled(self.chosen, down, self.length),
        };
        sound.play(if wanted == self.chosen { effects::REFUSE } else { effects::CURSOR });
        self.chosen = wanted;
    }

    /// The furniture. [`Self::paint_rows`] then paints the whole page.
    pub fn paint(&mut self, title: &str, canvas: &mut Canvas) {
        self.painted = None;
        panels::notice(canvas, NOTICE);
        panels::banner_of_any_length(canvas, title, vec2(NOTICE.centre().x, NOTICE.top - 10));
        panels::slate(canvas, SLATE);
    }

    /// Those that have changed since the last time. `write` is given a row's index and the room for its words.
    pub fn paint_rows(&mut self, canvas: &mut Canvas, write: impl Fn(usize, Area, &mut Canvas)) {
        let last = self.painted.replace(self.chosen).filter(|last| self.shown().contains(last));
        if last.is_none() {
            canvas.fill(Area { bottom: row_area(ROWS - 1).bottom, ..row_area(0) }, Colour::Paper);
        }
        for index in self.shown().filter(|&row| last.is_none_or(|last| row == last || row == self.chosen)) {
            let area = row_area(index);
            if index == self.chosen {
                panels::stretched(canvas, &ui::HIGHLIGHT, area.corner(), area.width());
            } else if last.is_some() {
                canvas.fill(area, Colour::Paper);
            }
            write(
                index,
                Area { left: area.left + 5, right: area.right - 5, top: area.top + 2, ..area },
                canvas,
            );
        }
    }

    /// For when what the rows say has changed.
    pub fn forget_rows(&mut self) {
        self.painted = None;
    }

    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        if sprites.is_covered() {
            return;
        }
        sprites.set_depth(Depth::Front);
        let (row, sway) = (row_area(self.chosen), wave(frame * 2, 1));
        sprites.show(&ui::POINTER[frame as usize / 32 % 2], vec2(row.left - 4 + sway, row.centre().y - 1));
        if self.shown().start > 0 {
            sprites.show(marks::UP, vec2(HEAD.right + 4, row_area(0).centre().y));
        }
        if self.shown().end < self.length {
            sprites.show(marks::DOWN, vec2(HEAD.right + 4, row_area(ROWS - 1).centre().y));
        }
    }
}

fn row_area(index: usize) -> Area {
    Area::new(HEAD.left, HEAD.bottom + (index % ROWS) as i32 * LINE, HEAD.width(), LINE)
}

/// The line above the rows.
pub fn write_head(canvas: &mut Canvas, left: &str, right: &str) {
    canvas.fill(HEAD, Colour::Paper);
    canvas.fill(Area { top: HEAD.bottom - 2, bottom: HEAD.bottom - 1, ..HEAD }, Colour::Dim);
    let line = Area { left: HEAD.left + 5, right: HEAD.right - 5, top: HEAD.top + 1, ..HEAD };
    write_line(canvas, line, (left, FAINT), (right, FAINT));
}

/// Two lines, each with a left and a right end.
pub fn write_slate(canvas: &mut Canvas, lines: [[&str; 2]; 2]) {
    canvas.fill(SLATE.inset(3), Colour::Slate);
    for (([left, right], pen), down) in lines.into_iter().zip([LABEL, CHALK]).zip([5, 16]) {
        write_line(canvas, Area { top: SLATE.top + down, ..SLATE.inset(7) }, (left, pen), (right, pen));
    }
}

/// A maker's words may be long, so the left text has what the right one leaves.
pub fn write_line(canvas: &mut Canvas, line: Area, left: (&str, Pen), right: (&str, Pen)) {
    let taken = if right.0.is_empty() { 0 } else { right.1.width(right.0) + GAP };
    canvas.text(&panels::shortened(left.0, line.width() - taken), line.corner(), left.1);
    canvas.text(right.0, vec2(line.right, line.top), right.1.right_aligned());
}
