//! The parcels on the barn's shelves: under sacking, tied up, or opened.

use alloc::format;

use gba::draw::{Area, Canvas, Point, vec2};
use gba::report::Values;
use logic::keys::Pad;

use super::super::BARN;
use super::{SOLO, play};
use crate::art::ui;
use crate::levels::{PARCELS, numbered_name};
use crate::scenery::Scenery;
use crate::screens::chooser::{Chooser, LEVELS_A_ROW, Order};
use crate::screens::waiting;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::counted;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const SHELVES: usize = 3;
const CUPBOARD: Area = Area::new(2, 11, 236, 105);
const TAG: Area = Area::new(2, 116, 236, 31);
/// Frames of a parcel's picture. The first are its wrappings.
const WRAPPINGS: usize = 3;
const LOCKED: usize = 3;
const OPENED: usize = 4;

const _: () = assert!(PARCELS.len() <= SHELVES * LEVELS_A_ROW, "the shelves have no room for more parcels");

pub struct Shelves {
    list: Chooser,
}

/// The middle of a parcel's underside.
fn place(parcel: usize) -> Point {
    vec2(21 + (parcel % LEVELS_A_ROW) as i32 * 22, 46 + (parcel / LEVELS_A_ROW) as i32 * 29)
}

impl Shelves {
    pub fn new(context: &mut Context) -> Self {
        Self { list: Chooser::new(SOLO.id, PARCELS, Order::Lines, &context.save) }
    }

    fn paint_parcel(&self, parcel: usize, canvas: &mut Canvas) {
        let frame = match self.list.progress.acorns(parcel) {
            0 if parcel > self.list.last_open => LOCKED,
            0 => parcel % WRAPPINGS,
            _ => OPENED,
        };
        canvas.image_around(&ui::PARCEL[frame], place(parcel) - vec2(0, 12));
    }

    /// The chosen parcel stands in the lantern's light.
    fn light(&self, parcel: usize, canvas: &mut Canvas) {
        let (colour, niche) =
            (if parcel == self.list.chosen { Colour::Gold } else { Colour::Slate }, place(parcel));
        for (width, top, bottom) in [(14, 21, 20), (18, 20, 19), (20, 19, 17), (22, 17, 0)] {
            canvas.fill(Area::new(niche.x - width / 2, niche.y - top, width, top - bottom), colour);
        }
        self.paint_parcel(parcel, canvas);
    }

    fn name_parcel(&mut self, context: &mut Context) {
        for parcel in self.list.mark_named().into_iter().chain([self.list.chosen]) {
            self.light(parcel, &mut context.overlay);
        }
        let (canvas, outline, top) = (&mut context.overlay, self.list.level().outline(), TAG.top + 6);
        let figures = counted(outline.count.into(), "figure");
        canvas.fill(TAG.inset(3), Colour::Slate);
        canvas.text(&numbered_name(self.list.level()), vec2(TAG.left + 8, top), LABEL);
        canvas.text(&figures, vec2(TAG.right - 8, top), LABEL.right_aligned());
        canvas.text(outline.note, vec2(TAG.left + 8, top + 11), CHALK);
    }
}

impl Screen for Shelves {
    fn name(&self) -> &'static str {
        "parcel shelves"
    }

    fn report(&self, values: &mut Values) {
        values.add("round", self.list.chosen);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(BARN)
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::slate(canvas, CUPBOARD);
        panels::banner(canvas, "Parcels", vec2(CUPBOARD.centre().x, 1));
        let tally = format!("★ {}", self.list.progress.all_acorns());
        canvas.text(&tally, vec2(CUPBOARD.right - 8, CUPBOARD.top + 6), CHALK.right_aligned());
        for shelf in 0..SHELVES {
            let plank = Area::new(CUPBOARD.left + 3, place(shelf * LEVELS_A_ROW).y, CUPBOARD.width() - 6, 6);
            canvas.pattern_from(&ui::BARN_SHELF, plank.corner(), plank);
        }
        for parcel in 0..PARCELS.len() {
            let acorns = self.list.progress.acorns(parcel);
            self.paint_parcel(parcel, canvas);
            panels::acorns(canvas, place(parcel) + vec2(0, 4), acorns, acorns);
        }
        panels::slate(canvas, TAG);
        panels::hints(canvas, "✚ Choose    Ⓐ Play    Ⓑ Back");
        self.name_parcel(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        self.list
            .handle(pad, &mut context.sound, |level| waiting::start(&SOLO, Nav::Scene(play::start(level))))
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !self.list.is_named() && context.overlay.is_at_rest() {
            self.name_parcel(context);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        self.list.resume(context);
        Nav::Stay
    }
}
