//! The dialog that shows a round's code, for the eye and for a camera.

use alloc::boxed::Box;
use alloc::format;

use gba::draw::{Area, Canvas, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::WorkshopRound;
use logic::share::Code;

use super::GROUP;
use super::qr::{self, Qr};
use crate::screens::challenge;
use crate::sounds::effects;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, FAINT, INK, fitted};
use crate::ui::text::LINE;
use crate::ui::{Colour, Context, Nav, Screen};

const NOTICE: Area = Area::new(0, 1, 240, 143);
const HEADING: Area = Area::new(12, 11, 216, LINE);
const SQUARE: Area = Area::new(8, 22, qr::ROOM, qr::ROOM);
const PAGE: Area = Area::new(126, 22, 107, qr::ROOM);
const COLUMNS: usize = 3;
const COLUMN_WIDTH: i32 = 36;
const LINES: usize = 8;
const PAGE_LETTERS: usize = LINES * COLUMNS * GROUP;

pub fn show_code(round: WorkshopRound) -> Nav {
    let round = Box::new(round);
    Nav::later(move |context| {
        let initials = context.save.choices.initials;
        Nav::after(async move {
            let code = round.code_in_steps(initials).await;
            Nav::dialog(move |_| CodeView {
                round,
                qr: Qr::new(code.clone()),
                code,
                page: 0,
                is_stale: false,
            })
        })
    })
}

struct CodeView {
    round: Box<WorkshopRound>,
    code: Code,
    qr: Qr,
    page: usize,
    is_stale: bool,
}

impl CodeView {
    fn pages(&self) -> usize {
        self.code.len().div_ceil(PAGE_LETTERS)
    }

    fn paint_page(&mut self, canvas: &mut Canvas) {
        self.is_stale = false;
        canvas.fill(PAGE, Colour::Paper);
        let lines = self.code.len().div_ceil(COLUMNS * GROUP).min(LINES) as i32;
        let top = PAGE.centre().y - lines * LINE / 2 - if self.pages() > 1 { 4 } else { -2 };
        let starts = (self.page * PAGE_LETTERS..self.code.len()).step_by(GROUP);
        for (index, start) in starts.take(LINES * COLUMNS).enumerate() {
            let offset = vec2((index % COLUMNS) as i32 * COLUMN_WIDTH, (index / COLUMNS) as i32 * LINE);
            let group = &self.code[start..self.code.len().min(start + GROUP)];
            canvas.text(group, vec2(PAGE.left + 1, top) + offset, INK);
        }
        if self.pages() > 1 {
            let label = format!("Page {} of {}", self.page + 1, self.pages());
            canvas.text(&label, vec2(PAGE.centre().x, PAGE.bottom - 11), FAINT.centred());
        }
    }
}

impl Screen for CodeView {
    fn name(&self) -> &'static str {
        "code"
    }

    fn report(&self, values: &mut Values) {
        values.add("page", self.page).add("pages", self.pages());
    }

    fn is_under_way(&self) -> bool {
        !self.qr.is_painted()
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::notice(canvas, NOTICE);
        let signature = challenge::signature(&self.round.signed(context.save.choices.initials));
        let name = fitted(self.round.name(), HEADING.width() - FAINT.width(&signature) - 8);
        canvas.text(&name, HEADING.corner(), INK);
        canvas.text(&signature, vec2(HEADING.right, HEADING.top), FAINT.right_aligned());
        canvas.fill(SQUARE, Colour::Cream);
        panels::hints(canvas, if self.pages() > 1 { "↔ Page    Ⓑ Back" } else { "Ⓑ Back" });
        self.paint_page(canvas);
        self.qr.start_again();
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        let step = pad.step(Axis::ACROSS, Repeat::MENU);
        if step != 0 && self.pages() > 1 {
            context.sound.play(effects::CURSOR);
            (self.page, self.is_stale) = (cycled(self.page, step, self.pages()), true);
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.qr.work(context, SQUARE.centre());
        if self.is_stale && context.overlay.is_at_rest() {
            self.paint_page(&mut context.overlay);
        }
        Nav::Stay
    }
}
