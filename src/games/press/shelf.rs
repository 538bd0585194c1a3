//! The vintages as places in a rack, which fills with a bottle for each one that is won.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Canvas, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::Character;
use logic::keys::Pad;
use logic::press::Vintage;
use logic::profile::Profile;

use super::model::Model;
use super::{staves, vintages};
use crate::art::ui;
use crate::levels::{VINTAGES, numbered_name};
use crate::scenery::{self, Scenery};
use crate::screens::chooser::{Chooser, LEVELS_A_ROW, Order};
use crate::screens::waiting;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Answer, Colour, Context, Nav, Screen, boxed, marks};

const _: () = assert!(VINTAGES.len() <= 4 * LEVELS_A_ROW, "the rack in the backdrop has four rows");
/// In [`ui::VINTAGE`], after the empty bottle and the three medals.
const SHUT: usize = 4;
const SCORES: Area = Area::new(141, 61, 66, 57);
const WORDS: Area = Area::new(2, 118, 205, 29);
const MEDLAR: Point = vec2(223, 102);

/// How the rack is doing, in one line.
pub fn describe(save: &Profile) -> String {
    let progress = save.progress(vintages::SOLO.id, VINTAGES);
    let gold = (0..VINTAGES.len()).filter(|&index| progress.acorns(index) == 3).count();
    format!("{} of {} bottled, {gold} gold", progress.levels_won(), VINTAGES.len())
}

/// The middle of a bottle.
fn place(index: usize) -> Point {
    vec2(17 + (index % LEVELS_A_ROW) as i32 * 12, 32 + (index / LEVELS_A_ROW) as i32 * 24)
}

pub struct Shelf {
    list: Chooser,
    /// The vintage that stands on the bracket, and its place in the list.
    modelled: Option<(usize, Box<Vintage>, Model)>,
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        Self { list: Chooser::new(vintages::SOLO.id, VINTAGES, Order::Lines, &context.save), modelled: None }
    }

    fn name_vintage(&mut self, canvas: &mut Canvas, save: &Profile) {
        self.list.mark_named();
        let outline = self.list.level().outline();
        let (left, right, top) = (WORDS.left + 7, WORDS.right - 7, WORDS.top + 5);
        canvas.fill(WORDS.inset(4), Colour::Slate);
        canvas.text(&numbered_name(self.list.level()), vec2(left, top), LABEL);
        canvas.text(
            &format!("{} by {}", outline.columns, outline.rows),
            vec2(right, top),
            LABEL.right_aligned(),
        );
        canvas.text(outline.note, vec2(left, top + LINE - 1), CHALK);

        let (left, right) = (SCORES.left + 6, SCORES.right - 6);
        let line = |index: usize| SCORES.top + 7 + index as i32 * LINE;
        canvas.fill(SCORES.inset(4), Colour::Slate);
        for (medal, score) in outline.medals.scores().into_iter().enumerate() {
            let y = line(2 - medal);
            canvas.image(&ui::SMALL_SEAL[medal], vec2(left, y - 1));
            if usize::from(self.list.progress.acorns(self.list.chosen)) > medal {
                canvas.text("✓", vec2(left + 11, y), CHALK);
            }
            canvas.text(&score.to_string(), vec2(right, y), CHALK.right_aligned());
        }
        let best = save.best(self.list.level().id()).map_or("-".into(), |best| best.score.to_string());
        canvas.text("Best", vec2(left, line(3)), LABEL);
        canvas.text(&best, vec2(right, line(3)), LABEL.right_aligned());
    }

    fn has_modelled_choice(&self) -> bool {
        self.modelled.as_ref().is_some_and(|(index, ..)| *index == self.list.chosen)
    }
}

impl Screen for Shelf {
    fn name(&self) -> &'static str {
        "vintage shelf"
    }

    fn report(&self, values: &mut Values) {
        values.add("vintage", self.list.chosen).add("medal", self.list.progress.acorns(self.list.chosen));
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::SHELF)
    }

    fn is_under_way(&self) -> bool {
        !self.has_modelled_choice() || self.modelled.as_ref().is_some_and(|(.., model)| !model.is_painted())
    }

    fn paint_board(&mut self, context: &mut Context) {
        staves::use_palette(&mut context.board);
        self.modelled = None;
    }

    fn paint(&mut self, context: &mut Context) {
        let canvas = &mut context.overlay;
        panels::banner(canvas, "Vintages", vec2(70, 0));
        for index in 0..VINTAGES.len() {
            let image =
                if index > self.list.last_open { SHUT } else { self.list.progress.acorns(index).into() };
            canvas.image_around(&ui::VINTAGE[image], place(index));
        }
        panels::slate(canvas, SCORES);
        panels::slate(canvas, WORDS);
        panels::hints(canvas, "✚ Choose    Ⓐ Play    Ⓑ Back");
        self.name_vintage(canvas, &context.save);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        self.list.handle(pad, &mut context.sound, |level| {
            waiting::start(&vintages::SOLO, Nav::Scene(vintages::start(level)))
        })
    }

    /// The words come first. Unpacking a vat is slow, and waits for a frame of its own.
    fn work(&mut self, context: &mut Context) -> Nav {
        if !context.overlay.is_at_rest() {
            return Nav::Stay;
        }
        if !self.list.is_named() {
            self.name_vintage(&mut context.overlay, &context.save);
        } else if !self.has_modelled_choice() {
            let vintage = boxed(|| self.list.level().read::<Vintage>());
            let model = Model::new(vintage.cells.columns(), vintage.cells.rows());
            self.modelled = Some((self.list.chosen, vintage, model));
        } else if let Some((_, vintage, model)) = &mut self.modelled {
            model.paint_some(&mut context.board, |column, row| vintage.cells.at(column, row));
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        self.list.resume(context);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        if !sprites.is_covered() {
            sprites.set_depth(Depth::Front);
            sprites.show(marks::DOWN, place(self.list.chosen) - vec2(1, 16 + wave(context.frame * 2, 1)));
            sprites.show(&ui::HALO[0], place(self.list.chosen));
        }
        Mood::Idle.show_as(Character::Medlar, sprites, MEDLAR, context.frame, true);
    }
}
