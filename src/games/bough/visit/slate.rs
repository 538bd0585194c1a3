//! The slate to the left of the board: the visitor's name, their stamina, and the shots until their deed.

use alloc::format;

use gba::draw::{Area, Canvas, Point, vec2};

use crate::art::ui;
use crate::ui::Colour;
use crate::ui::panels::{self, CHALK, INK, LABEL};

/// The most that it takes of the left margin.
pub const SLATE_HEIGHT: i32 = 3 * LINE + MOST_ROWS * HEART_PITCH + 12;
const WIDEST: i32 = 55;
const LINE: i32 = 10;
const HEART_PITCH: i32 = 7;
/// More stamina than fits in these is written as a number.
const MOST_ROWS: i32 = 4;

/// What the slate says.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub stamina: u8,
    pub deed: &'static str,
    pub countdown: u8,
}

pub struct Slate {
    name: &'static str,
    area: Area,
    /// The paper that the hearts are on.
    hearts: Area,
    hearts_a_row: Option<i32>,
    full_stamina: u8,
    shown: Standing,
}

impl Slate {
    /// `board` is between the trunks.
    pub fn new(name: &'static str, full_stamina: u8, board: Area) -> Self {
        let (width, hearts) = (WIDEST.min(board.left - 2), i32::from(full_stamina));
        let rows = (hearts - 1) / ((width - 6) / HEART_PITCH) + 1;
        let hearts_a_row = (rows <= MOST_ROWS).then(|| (hearts - 1) / rows + 1);
        let height = hearts_a_row.map_or(LINE + 1, |_| rows * HEART_PITCH + 2);
        let hearts = Area::new(4, 6 + LINE, width - 6, height);
        let area = Area::new(1, 1, width, hearts.bottom + 2 * LINE + 5);
        Self { name, area, hearts, hearts_a_row, full_stamina, shown: Standing::default() }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, standing: Standing) {
        panels::slate(canvas, self.area);
        let name = panels::fitted(self.name, self.hearts.width());
        canvas.text(&name, vec2(self.area.centre().x, self.hearts.top - LINE), LABEL.centred());
        self.shown = standing;
        self.paint_stamina(canvas);
        self.paint_countdown(canvas);
    }

    /// Paints what has changed.
    pub fn follow(&mut self, canvas: &mut Canvas, standing: Standing) {
        let was = core::mem::replace(&mut self.shown, standing);
        if was.stamina != standing.stamina {
            self.paint_stamina(canvas);
        }
        // Comparing the letters in every frame would cost more than a needless repaint.
        let has_new_deed = !core::ptr::eq(was.deed, standing.deed);
        if has_new_deed || (was.countdown, was.stamina == 0) != (standing.countdown, standing.stamina == 0) {
            self.paint_countdown(canvas);
        }
    }

    pub fn heart_centre(&self, index: u8) -> Point {
        let Some(in_a_row) = self.hearts_a_row else { return self.hearts.corner() + vec2(7, 6) };
        let first = vec2(self.hearts.centre().x - in_a_row * HEART_PITCH / 2 + 4, self.hearts.top + 5);
        first + vec2(i32::from(index) % in_a_row, i32::from(index) / in_a_row) * HEART_PITCH
    }

    fn paint_stamina(&self, canvas: &mut Canvas) {
        let stamina = self.shown.stamina;
        canvas.fill(self.hearts, Colour::Paper);
        for index in 0..self.hearts_a_row.map_or(1, |_| self.full_stamina) {
            canvas.image_around(&ui::HEART[usize::from(index >= stamina)], self.heart_centre(index));
        }
        if self.hearts_a_row.is_none() {
            let at = vec2(self.hearts.right - 1, self.hearts.top + 2);
            canvas.text(itoa::Buffer::new().format(stamina), at, INK.right_aligned());
        }
    }

    fn paint_countdown(&self, canvas: &mut Canvas) {
        let room = Area { top: self.hearts.bottom, bottom: self.area.bottom - 3, ..self.hearts };
        canvas.fill(room, Colour::Slate);
        let (deed, when, pen) = match self.shown.countdown {
            0 if self.shown.stamina == 0 => ("Yields", "", LABEL),
            0 => ("Waits", "", CHALK),
            1 => (self.shown.deed, "next!", LABEL),
            shots => (self.shown.deed, &*format!("in {shots}"), CHALK),
        };
        let at = vec2(room.centre().x, room.top + 3);
        canvas.text(&panels::fitted(deed, room.width()), at, pen.centred());
        canvas.text(when, at + vec2(0, LINE), pen.centred());
    }
}
