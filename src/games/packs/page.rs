//! What both lists are: a notice with a page of rows, above a slate that tells of the chosen one.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use gba::draw::{Area, Canvas, Depth, Pen, Sprites, vec2};
use gba::sound::Sound;
use logic::keys::{Axis, Pad, Repeat};
use logic::level::LevelKind;

use crate::art::ui;
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, FAINT, INK, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Colour, marks};

const NOTICE: Area = Area::new(0, 11, 240, 106);
const HEAD: Area = Area::new(19, 24, 206, LINE + 1);
const SLATE: Area = Area::new(0, 117, 240, 30);
const ROWS: usize = 6;
/// The pages that L and R turn.
const LEAP: i32 = 10;
/// Between two texts that share a line.
const GAP: i32 = 6;
/// Room for three acorns and a gold leaf, or the name of a medal.
const MARKS_WIDTH: i32 = 38;
const EMBLEM_WIDTH: i32 = 12;

/// What one row says, from left to right.
pub struct Row {
    emblem: Emblem,
    name: String,
    kind: &'static str,
    marks: String,
}

/// The picture before a row's name, in the order of [`ui::EMBLEM`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emblem {
    Round,
    Riddle,
    Set,
    Parcel,
    Vat,
    Pack,
    Damaged,
}

impl From<LevelKind> for Emblem {
    fn from(kind: LevelKind) -> Self {
        match kind {
            LevelKind::Round => Self::Round,
            LevelKind::Riddle => Self::Riddle,
            LevelKind::Set => Self::Set,
            LevelKind::Parcel => Self::Parcel,
            LevelKind::Vintage => Self::Vat,
        }
    }
}

impl Row {
    /// A maker's `name` may be long, so it has what the others leave.
    pub fn new(emblem: Emblem, name: &str, kind: &'static str, marks: String) -> Self {
        let taken = if kind.is_empty() { INK.width(&marks) } else { INK.width(kind) + MARKS_WIDTH };
        let name = panels::shortened(name, words_in(HEAD).width() - EMBLEM_WIDTH - taken - GAP);
        Self { emblem, name, kind, marks }
    }

    fn paint(&self, line: Area, canvas: &mut Canvas) {
        let pen = if self.emblem == Emblem::Damaged { FAINT } else { INK };
        canvas.image(&ui::EMBLEM[self.emblem as usize], line.corner() - vec2(0, 1));
        canvas.text(&self.name, line.corner() + vec2(EMBLEM_WIDTH, 0), pen);
        canvas.text(self.kind, vec2(line.right - MARKS_WIDTH, line.top), FAINT.right_aligned());
        canvas.text(&self.marks, vec2(line.right, line.top), INK.right_aligned());
    }
}

/// A list that has at least one row. Finding a page's words and painting them take a frame each.
pub struct Pages {
    length: usize,
    pub chosen: usize,
    /// The rows of a page, and the index of the first.
    prepared: Option<(usize, Vec<Row>)>,
    /// The row that the canvas shows as chosen.
    painted: Option<usize>,
}

impl Pages {
    pub fn new(length: usize, chosen: usize) -> Self {
        Self { length, chosen, prepared: None, painted: None }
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

    /// Says whether there was anything to do.
    pub fn prepare(&mut self, row_at: impl FnMut(usize) -> Row) -> bool {
        let is_due = self.prepared.as_ref().is_none_or(|(first, _)| *first != self.shown().start);
        if is_due {
            (self.prepared, self.painted) =
                (Some((self.shown().start, self.shown().map(row_at).collect())), None);
        }
        is_due
    }

    /// Those that have changed since the last time. Their page must have been prepared.
    pub fn paint_rows(&mut self, canvas: &mut Canvas) {
        let last = self.painted.replace(self.chosen);
        if last.is_none() {
            canvas.fill(Area { bottom: row_area(ROWS - 1).bottom, ..row_area(0) }, Colour::Paper);
        }
        let rows = self.shown().zip(self.prepared.iter().flat_map(|(_, rows)| rows));
        for (index, row) in rows.filter(|&(it, _)| last.is_none_or(|last| it == last || it == self.chosen)) {
            let area = row_area(index);
            if index == self.chosen {
                panels::stretched(canvas, &ui::HIGHLIGHT, area.corner(), area.width());
            } else if last.is_some() {
                canvas.fill(area, Colour::Paper);
            }
            row.paint(words_in(area), canvas);
        }
    }

    /// For when what the rows say has changed.
    pub fn forget_rows(&mut self) {
        (self.prepared, self.painted) = (None, None);
    }

    pub fn sprites(&self, sprites: &mut Sprites, frame: u32) {
        if sprites.is_covered() {
            return;
        }
        sprites.set_depth(Depth::Front);
        marks::show_pointer(sprites, row_area(self.chosen), frame);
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

fn words_in(row: Area) -> Area {
    Area { left: row.left + 5, right: row.right - 2, top: row.top + 2, ..row }
}

/// The line above the rows.
pub fn write_head(canvas: &mut Canvas, left: &str, right: &str) {
    canvas.fill(HEAD, Colour::Paper);
    canvas.fill(Area { top: HEAD.bottom - 2, bottom: HEAD.bottom - 1, ..HEAD }, Colour::Dim);
    let line = Area { top: HEAD.top + 1, ..words_in(HEAD) };
    write_line(canvas, line, [left, right], FAINT);
}

/// Two lines, each with a left and a right end.
pub fn write_slate(canvas: &mut Canvas, lines: [[&str; 2]; 2]) {
    canvas.fill(SLATE.inset(3), Colour::Slate);
    for ((texts, pen), down) in lines.into_iter().zip([LABEL, CHALK]).zip([5, 16]) {
        write_line(canvas, Area { top: SLATE.top + down, ..SLATE.inset(7) }, texts, pen);
    }
}

/// The left text has what the right one leaves.
fn write_line(canvas: &mut Canvas, line: Area, [left, right]: [&str; 2], pen: Pen) {
    let taken = if right.is_empty() { 0 } else { pen.width(right) + GAP };
    canvas.text(&panels::shortened(left, line.width() - taken), line.corner(), pen);
    canvas.text(right, vec2(line.right, line.top), pen.right_aligned());
}
