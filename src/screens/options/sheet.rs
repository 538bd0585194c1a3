//! What the pages of Options share: a notice with a list, and two lines about the chosen row.

use gba::draw::{Area, Canvas, vec2};

use crate::ui::menu::{Look, Menu};
use crate::ui::{Colour, panels};

pub const LOOK: Look = Look::Notice;
pub const ROWS: Area = Area::new(28, 29, 190, 6 * LOOK.row_height());
const NOTICE: Area = Area::new(6, 11, 228, 135);
const ABOUT: Area = Area::new(14, 114, 212, 24);

pub struct Sheet<T> {
    pub menu: Menu<T>,
    explained: &'static str,
}

impl<T: Copy + PartialEq> Sheet<T> {
    pub fn new(menu: Menu<T>) -> Self {
        Self { menu, explained: "" }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, title: &str, about: &'static str, hints: &str) {
        panels::titled_notice(canvas, NOTICE, title);
        self.menu.paint(canvas);
        panels::hints(canvas, hints);
        self.paint_about(canvas, about);
    }

    pub fn explain(&mut self, canvas: &mut Canvas, text: &'static str) {
        // A held button could otherwise keep the canvas from ever catching up.
        if self.explained != text && canvas.is_at_rest() {
            self.menu.paint_stale_rows(canvas);
            canvas.fill(ABOUT, Colour::Paper);
            self.paint_about(canvas, text);
        }
    }

    fn paint_about(&mut self, canvas: &mut Canvas, text: &'static str) {
        self.explained = text;
        panels::lines(canvas, text, vec2(ABOUT.centre().x, ABOUT.top + 2), Colour::Red.pen().centred());
    }
}
