//! The riddles, ten to a page, along the track through a hedge maze.

use alloc::format;
use core::ops::Range;

use gba::draw::{Area, Depth, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::Pad;
use logic::{Character, Fruit};

use super::fruit_image;
use super::modes::riddles;
use super::walker::Walker;
use crate::art::map;
use crate::levels::RIDDLES;
use crate::scenery::{self, Scenery};
use crate::screens::chooser::{Chooser, LEVELS_A_FURROW, LEVELS_A_PAGE, Order};
use crate::screens::waiting;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::counted;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

const SLATE: Area = Area::new(30, 128, 180, 19);
const PAGE: Area = Area::new(4, 2, 48, 17);
const TALLY: Area = Area::new(188, 2, 48, 17);

pub struct RiddleMap {
    list: Chooser,
    walker: Walker,
}

/// `gfx/places/maze` is drawn to these measures.
fn stop(riddle: usize) -> Point {
    let (is_way_back, along) = (riddle % LEVELS_A_PAGE >= LEVELS_A_FURROW, riddle % LEVELS_A_FURROW);
    let (column, y) = if is_way_back { (LEVELS_A_FURROW - 1 - along, 100) } else { (along, 46) };
    vec2(24 + column as i32 * 48, y)
}

impl RiddleMap {
    pub fn new(context: &mut Context) -> Self {
        Self::at(None, context)
    }

    /// Without a `riddle`, at the one to play next.
    fn at(riddle: Option<usize>, context: &Context) -> Self {
        let mut list = Chooser::new(riddles::SOLO.id, RIDDLES, Order::Furrows, &context.save);
        list.chosen = riddle.unwrap_or(list.chosen);
        Self { walker: Walker::at(stop(list.chosen)), list }
    }

    fn page(&self) -> Range<usize> {
        let first = self.list.chosen / LEVELS_A_PAGE * LEVELS_A_PAGE;
        first..RIDDLES.len().min(first + LEVELS_A_PAGE)
    }

    fn name_riddle(&mut self, context: &mut Context) {
        self.list.mark_named();
        let (outline, y) = (self.list.level().outline(), SLATE.top + 6);
        let shots = counted(outline.count.into(), "shot");
        context.overlay.fill(SLATE.inset(3), Colour::Slate);
        context.overlay.text(
            &format!("{}. {}", self.list.chosen + 1, outline.name),
            vec2(SLATE.left + 7, y),
            CHALK,
        );
        context.overlay.text(&shots, vec2(SLATE.right - 7, y), LABEL.right_aligned());
    }
}

impl Screen for RiddleMap {
    fn name(&self) -> &'static str {
        "map"
    }

    fn report(&self, values: &mut Values) {
        values.add("round", self.list.chosen);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::RIDDLE_MAP)
    }

    fn paint_board(&mut self, context: &mut Context) {
        for riddle in self.page() {
            context.board.image_around(&map::CLEARING, stop(riddle) + vec2(0, 4));
            let image = match self.list.progress.acorns(riddle) {
                0 if riddle > self.list.last_open => &map::SHUT_BADGE[0],
                0 => &map::RIDDLE,
                _ => fruit_image(Fruit::ALL[riddle % Fruit::ALL.len()]),
            };
            context.board.image_around(image, stop(riddle));
        }
    }

    fn paint(&mut self, context: &mut Context) {
        let (canvas, progress) = (&mut context.overlay, &self.list.progress);
        panels::banner(canvas, "Riddles", vec2(120, 1));
        for riddle in self.page().filter(|&riddle| progress.acorns(riddle) > 0) {
            panels::acorns(canvas, stop(riddle) + vec2(0, 11), progress.acorns(riddle), 3);
        }
        let Range { start, end } = self.page();
        for (slate, text) in
            [(PAGE, format!("{}-{end}", start + 1)), (TALLY, format!("★ {}", progress.all_acorns()))]
        {
            panels::slate(canvas, slate);
            panels::chalk(canvas, slate, &text);
        }
        panels::slate(canvas, SLATE);
        let pages = if self.list.last_open >= LEVELS_A_PAGE { "ⓁⓇ Page   " } else { "" };
        panels::hints(canvas, &format!("✚ Choose   {pages}Ⓐ Play   Ⓑ Back"));
        self.name_riddle(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (was, page) = (self.list.chosen, self.page());
        let nav = self.list.handle(pad, &mut context.sound, |level| {
            waiting::start(&riddles::SOLO, Nav::Scene(riddles::start(level)))
        });
        if !page.contains(&self.list.chosen) {
            // This page fades out as it was.
            let riddle = core::mem::replace(&mut self.list.chosen, was);
            return Nav::replace(move |context| Self::at(Some(riddle), context));
        }
        self.walker.step_towards(stop(self.list.chosen));
        nav
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !self.list.is_named() && context.overlay.is_at_rest() {
            self.name_riddle(context);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // Only a scene can have changed the progress, and the screen is dark after one.
        if context.is_dark {
            *self = Self::new(context);
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        sprites.set_depth(Depth::Front);
        self.walker.sprites(sprites, Character::Medlar, context.frame);
        sprites.show(&map::CURSOR[context.frame as usize / 24 % 2], stop(self.list.chosen));
    }
}
