//! The slate on which typed text stands, with its caret.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use gba::draw::{Area, Canvas, Depth, Sprites, vec2};

use crate::ui::panels::{self, CHALK};
use crate::ui::{Colour, marks};

const LINE: i32 = 11;

/// Text is set out in groups of letters, and scrolls by lines of groups.
pub struct Layout {
    pub slate: Area,
    pub group: usize,
    pub columns: usize,
    pub lines: usize,
}

/// The letters of one group, and the caret's index if it is among them.
type Group = (String, Option<usize>);

pub struct Field {
    layout: &'static Layout,
    /// Only ASCII, so an index into it is a byte's.
    text: String,
    caret: usize,
    first_line: usize,
    painted: Vec<Group>,
}

impl Field {
    pub fn new(layout: &'static Layout, text: &str) -> Self {
        let text: String = text.chars().filter(char::is_ascii).collect();
        Self { layout, caret: text.len(), text, first_line: 0, painted: Vec::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// Says whether there was room to move.
    pub fn move_caret(&mut self, step: i32) -> bool {
        let caret = self.caret.saturating_add_signed(step as isize).min(self.text.len());
        core::mem::replace(&mut self.caret, caret) != caret
    }

    pub fn insert(&mut self, letter: char) {
        self.text.insert(self.caret, letter);
        self.caret += 1;
    }

    /// Says whether there was a letter before the caret.
    pub fn erase(&mut self) -> bool {
        let has_moved = self.move_caret(-1);
        if has_moved {
            self.text.remove(self.caret);
        }
        has_moved
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        panels::slate(canvas, self.layout.slate);
        self.painted = vec![Group::default(); self.layout.columns * self.layout.lines];
        self.paint_changes(canvas);
    }

    pub fn paint_changes(&mut self, canvas: &mut Canvas) {
        let Layout { group, columns, lines, .. } = *self.layout;
        let caret_line = self.caret / (group * columns);
        self.first_line = self.first_line.clamp((caret_line + 1).saturating_sub(lines), caret_line);
        for index in 0..self.painted.len() {
            let start = (self.first_line * columns + index) * group;
            let letters = self.text.get(start..self.text.len().min(start + group)).unwrap_or("");
            let caret = self.caret.checked_sub(start).filter(|&index| index < group);
            if self.painted[index].0 != letters || self.painted[index].1 != caret {
                self.painted[index] = (letters.into(), caret);
                self.paint_group(canvas, index);
            }
        }
    }

    fn paint_group(&self, canvas: &mut Canvas, index: usize) {
        let Layout { slate, columns, .. } = *self.layout;
        let width = (slate.width() - 16) / columns as i32;
        let left = slate.left + 8 + (index % columns) as i32 * width;
        let top = slate.top + 4 + (index / columns) as i32 * LINE;
        canvas.fill(Area::new(left, top, width, LINE), Colour::Slate);
        let (letters, caret) = &self.painted[index];
        let (before, after) = letters.split_at(caret.unwrap_or(letters.len()));
        canvas.text(before, vec2(left, top + 2), CHALK);
        if caret.is_some() {
            let x = left + CHALK.width(before) + 1;
            canvas.fill(Area::new(x, top, 2, LINE), Colour::Gold);
            canvas.text(after, vec2(x + 3, top + 2), CHALK);
        }
    }

    /// Arrows show that the text goes on out of sight.
    pub fn sprites(&self, sprites: &mut Sprites) {
        let Layout { slate, group, columns, lines } = *self.layout;
        sprites.set_depth(Depth::Front);
        if self.first_line > 0 {
            sprites.show(marks::UP, vec2(slate.right + 6, slate.top + 8));
        }
        if self.text.len() > (self.first_line + lines) * columns * group {
            sprites.show(marks::DOWN, vec2(slate.right + 6, slate.bottom - 8));
        }
    }
}
