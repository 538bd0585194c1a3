//! The dialog that shows a round's code, for the eye and for a camera.

use alloc::boxed::Box;
use alloc::format;

use gba::draw::{Area, Canvas, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::profile::WorkshopRound;
use logic::share::Code;

use super::GROUP;
use super::qr::{self, Qr};
use crate::screens::challenge;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::menu::cycled;
use crate::ui::panels::{self, CHALK, INK, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Colour, Context, Nav, Screen};

/// The QR code fills it, but for its rim.
const CARD: Area = Area::new(1, 25, qr::ROOM + 6, qr::ROOM + 6);
const SQUARE: Area = CARD.inset(3);
/// As tall as the longest code makes it.
const SLATE: Area = Area { left: CARD.right + 1, right: 239, ..CARD };
/// Medlar stands under the slate of a short code, and says what it is for.
const MEDLAR: Point = vec2(138, 131);
const BUBBLE: Area = Area::new(157, 110, 80, 32);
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

    fn slate(&self) -> Area {
        let lines = self.code.len().div_ceil(COLUMNS * GROUP).min(LINES) as i32;
        Area { bottom: SLATE.top + (lines + 2) * LINE, ..SLATE }
    }

    fn has_room_for_medlar(&self) -> bool {
        self.slate().bottom < BUBBLE.top
    }

    fn paint_page(&mut self, canvas: &mut Canvas) {
        self.is_stale = false;
        let page = Area { top: SLATE.top + LINE + 8, ..self.slate().inset(4) };
        canvas.fill(Area { right: page.right + 1, ..page }, Colour::Slate);
        let starts = (self.page * PAGE_LETTERS..self.code.len()).step_by(GROUP);
        for (index, start) in starts.take(LINES * COLUMNS).enumerate() {
            let offset = vec2((index % COLUMNS) as i32 * COLUMN_WIDTH, (index / COLUMNS) as i32 * LINE);
            let group = &self.code[start..self.code.len().min(start + GROUP)];
            canvas.text(group, page.corner() + vec2(2, 1) + offset, CHALK);
        }
        if self.pages() > 1 {
            panels::hints(canvas, &format!("↔ Page {} of {}    Ⓑ Back", self.page + 1, self.pages()));
        } else {
            panels::hints(canvas, "Ⓑ Back");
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
        panels::banner_of_any_length(canvas, self.round.name(), vec2(120, 1));
        panels::slate(canvas, CARD);
        canvas.fill(SQUARE, Colour::Cream);
        panels::slate(canvas, self.slate());
        let signature = challenge::signature(&self.round.signed(context.save.choices.initials));
        canvas.text(&signature, vec2(SLATE.centre().x, SLATE.top + 7), LABEL.centred());
        if self.has_room_for_medlar() {
            panels::bubble(canvas, BUBBLE);
            panels::lines(
                canvas,
                "Give this code\nto a friend!",
                vec2(BUBBLE.centre().x, BUBBLE.top + 6),
                INK.centred(),
            );
        }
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

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if self.has_room_for_medlar() {
            Mood::Idle.show(sprites, MEDLAR, context.frame);
        }
    }
}
