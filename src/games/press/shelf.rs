//! The vintages as places in a rack, which fills with a bottle for each one that is won.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};

use gba::draw::{Area, Canvas, Depth, Point, Sprites, vec2, wave};
use gba::report::Values;
use logic::Character;
use logic::keys::{Axis, Keys, Pad, Repeat};
use logic::press::Vintage;
use logic::profile::{ListProgress, Profile};

use super::model::Model;
use super::{staves, vintages};
use crate::art::ui;
use crate::levels::{self, VINTAGE_OUTLINES, VINTAGES};
use crate::scenery::{self, Scenery};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::cast::Mood;
use crate::ui::panels::{self, CHALK, LABEL};
use crate::ui::text::LINE;
use crate::ui::{Answer, Colour, Context, Nav, Screen, boxed, marks};

const PLACES_A_ROW: usize = 10;
const _: () = assert!(VINTAGES.len() <= 4 * PLACES_A_ROW, "the rack in the backdrop has four rows");
/// In [`ui::VINTAGE`], after the empty bottle and the three medals.
const SHUT: usize = 4;
const SCORES: Area = Area::new(141, 61, 66, 57);
const WORDS: Area = Area::new(2, 118, 205, 29);
const MEDLAR: Point = vec2(223, 102);

/// How the rack is doing, in one line.
pub fn describe(save: &Profile) -> String {
    let progress = progress(save);
    let gold = (0..VINTAGES.len()).filter(|&index| progress.acorns(index) == 3).count();
    format!("{} of {} bottled, {gold} gold", progress.levels_won(), VINTAGES.len())
}

fn progress(save: &Profile) -> ListProgress {
    save.progress(vintages::SOLO.id, &VINTAGES)
}

/// The middle of a bottle.
fn place(index: usize) -> Point {
    vec2(17 + (index % PLACES_A_ROW) as i32 * 12, 32 + (index / PLACES_A_ROW) as i32 * 24)
}

pub struct Shelf {
    progress: ListProgress,
    chosen: usize,
    last_open: usize,
    /// The vintage that the slates tell of.
    named: Option<usize>,
    /// The one that stands on the bracket, and its place in the list.
    modelled: Option<(usize, Box<Vintage>, Model)>,
}

impl Shelf {
    pub fn new(context: &mut Context) -> Self {
        let progress = progress(&context.save);
        let last_open = progress.open() - 1;
        Self { chosen: progress.suggested().min(last_open), progress, last_open, named: None, modelled: None }
    }

    fn name_vintage(&mut self, canvas: &mut Canvas, save: &Profile) {
        self.named = Some(self.chosen);
        let outline = &VINTAGE_OUTLINES[self.chosen];
        let (left, right, top) = (WORDS.left + 7, WORDS.right - 7, WORDS.top + 5);
        canvas.fill(WORDS.inset(4), Colour::Slate);
        canvas.text(&format!("{}. {}", self.chosen + 1, outline.name), vec2(left, top), LABEL);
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
            if usize::from(self.progress.acorns(self.chosen)) > medal {
                canvas.text("✓", vec2(left + 11, y), CHALK);
            }
            canvas.text(&score.to_string(), vec2(right, y), CHALK.right_aligned());
        }
        let best = save.best(VINTAGES[self.chosen].id).map_or("-".into(), |best| best.score.to_string());
        canvas.text("Best", vec2(left, line(3)), LABEL);
        canvas.text(&best, vec2(right, line(3)), LABEL.right_aligned());
    }

    /// The place that the pad leads to: beside this one, above or below it, or at either end.
    fn wanted(&self, pad: &Pad) -> Option<usize> {
        let steps =
            match [Axis::ACROSS, Axis::DOWNWARD, Axis::SHOULDERS].map(|axis| pad.step(axis, Repeat::MENU)) {
                [0, 0, 0] => return None,
                [0, 0, end] => end * VINTAGES.len() as i32,
                [0, down, _] => down * PLACES_A_ROW as i32,
                [across, ..] => across,
            };
        Some(self.chosen.saturating_add_signed(steps as isize).min(self.last_open))
    }

    fn has_modelled_choice(&self) -> bool {
        self.modelled.as_ref().is_some_and(|(index, ..)| *index == self.chosen)
    }
}

impl Screen for Shelf {
    fn name(&self) -> &'static str {
        "vintage shelf"
    }

    fn report(&self, values: &mut Values) {
        values.add("vintage", self.chosen).add("medal", self.progress.acorns(self.chosen));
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
            let image = if index > self.last_open { SHUT } else { self.progress.acorns(index).into() };
            canvas.image_around(&ui::VINTAGE[image], place(index));
        }
        panels::slate(canvas, SCORES);
        panels::slate(canvas, WORDS);
        panels::hints(canvas, "✚ Choose    Ⓐ Play    Ⓑ Back");
        self.name_vintage(canvas, &context.save);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::A | Keys::START) {
            context.sound.play(effects::CONFIRM);
            let start = vintages::start(levels::at(&VINTAGES, self.chosen));
            return waiting::start(&vintages::SOLO, Nav::Scene(start));
        }
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        if let Some(wanted) = self.wanted(pad) {
            context.sound.play(if wanted == self.chosen { effects::REFUSE } else { effects::CURSOR });
            self.chosen = wanted;
        }
        Nav::Stay
    }

    /// The words come first. Unpacking a vat is slow, and waits for a frame of its own.
    fn work(&mut self, context: &mut Context) -> Nav {
        if !context.overlay.is_at_rest() {
            return Nav::Stay;
        }
        if self.named != Some(self.chosen) {
            self.name_vintage(&mut context.overlay, &context.save);
        } else if !self.has_modelled_choice() {
            let vintage = boxed(|| levels::at(&VINTAGES, self.chosen).read::<Vintage>());
            let model = Model::new(vintage.cells.columns(), vintage.cells.rows());
            self.modelled = Some((self.chosen, vintage, model));
        } else if let Some((_, vintage, model)) = &mut self.modelled {
            model.paint_some(&mut context.board, |column, row| vintage.cells.at(column, row));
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
        if !sprites.is_covered() {
            sprites.set_depth(Depth::Front);
            sprites.show(marks::DOWN, place(self.chosen) - vec2(1, 16 + wave(context.frame * 2, 1)));
            sprites.show(&ui::HALO[0], place(self.chosen));
        }
        Mood::Idle.show_as(Character::Medlar, sprites, MEDLAR, context.frame, true);
    }
}
