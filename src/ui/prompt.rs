//! A notice that is just tall enough for a few lines of text, and a menu under them.

use gba::draw::{Area, Canvas, Point, vec2};

use super::menu::{Look, Menu};
use super::panels::{self, INK};
use super::text::LINE;

pub struct Prompt<T> {
    notice: Area,
    pub menu: Menu<T>,
}

impl<T: Copy + PartialEq> Prompt<T> {
    pub fn new(
        centre: Point,
        width: i32,
        text: &str,
        answers: impl ExactSizeIterator<Item = (T, &'static str)>,
    ) -> Self {
        let above = 22 + text.lines().count() as i32 * LINE;
        let height = above + answers.len() as i32 * Look::Notice.row_height() + 9;
        let notice = Area::around(centre, width, height);
        let rows =
            Area { left: notice.left + 42, top: notice.top + above, right: notice.right - 38, ..notice };
        Self { notice, menu: Menu::new(Look::Notice, rows, answers) }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, title: &str, text: &str) {
        panels::titled_notice(canvas, self.notice, title);
        panels::lines(canvas, text, vec2(self.notice.centre().x, self.notice.top + 18), INK.centred());
        self.menu.paint(canvas);
    }
}
