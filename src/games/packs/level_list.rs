//! The levels of one pack. All of them are open.

use alloc::format;

use gba::draw::{Area, Canvas, Sprites, vec2};
use gba::report::Values;
use logic::keys::{Keys, Pad};
use logic::level::{Level, LevelKind, LevelList};
use logic::profile::{ModeId, Profile};

use super::page::{self, Pages};
use super::progress::Progress;
use super::{SOLO, start, words};
use crate::art::ui;
use crate::games::{bough, cartload, press};
use crate::scenery::{self, Scenery};
use crate::screens::replay::{self, Source};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::panels::{self, FAINT, INK};
use crate::ui::{Answer, Context, Nav, Screen};

/// At the right of a row: three acorns and a gold leaf.
const MARKS_WIDTH: i32 = 32;

/// The rest of its line is the note's.
const AUTHOR_WIDTH: i32 = 140;

pub struct LevelsOfPack {
    pack: LevelList,
    cartload: fn() -> Nav,
    pages: Pages,
    progress: Progress,
    /// Those of the level that the slate tells of.
    acorns: u8,
    /// The level that was played last, and whether it is won. The choice follows it only when it changes.
    bookmark: Option<(Level, bool)>,
}

impl LevelsOfPack {
    /// It opens at the level that was played last, or the one after it if that is won.
    pub fn new(pack: LevelList, cartload: fn() -> Nav, save: &Profile) -> Self {
        let is_won = |level: &Level| save.best(level.id()).is_some();
        let last = save.last_level(ModeId::PACKS).and_then(|id| Level::find(pack, id));
        let suggested = last.filter(is_won).and_then(Level::next).filter(|next| !is_won(next)).or(last);
        let mut progress = Progress::of(pack);
        progress.count_some(save);
        let pages = Pages::new(pack.len(), suggested.map_or(0, Level::index));
        Self {
            pack,
            cartload,
            pages,
            progress,
            acorns: 0,
            bookmark: last.map(|level| (level, is_won(&level))),
        }
    }

    fn level(&self) -> Level {
        Level::at(self.pack, self.pages.chosen).expect("the list is as long as the pack")
    }

    /// Riddles and parcels give their hints in play, move by move. The others' proofs are watched whole.
    fn hint(&self) -> Option<Source> {
        let level = Some(self.level()).filter(|level| level.outline().has_proof)?;
        match level.kind() {
            LevelKind::Round => Some(Source::Proof(level, bough::replay::of_proof)),
            LevelKind::Vintage => Some(Source::Proof(level, press::replay::of_proof)),
            LevelKind::Riddle | LevelKind::Parcel | LevelKind::Set => None,
        }
    }

    fn play(&self, context: &mut Context) -> Nav {
        if self.level().kind() == LevelKind::Set {
            cartload::choose_set(self.level(), &mut context.save);
            return (self.cartload)();
        }
        waiting::start(&SOLO, Nav::Scene(start(self.level())))
    }

    fn paint_head(&self, canvas: &mut Canvas) {
        page::write_head(canvas, &words::by(self.pack.author()), &words::solved(&self.progress));
    }

    fn paint_choice(&mut self, canvas: &mut Canvas, save: &Profile) {
        self.pages.paint_rows(canvas, |index, line, canvas| {
            Level::at(self.pack, index).inspect(|&level| paint_row(level, line, canvas, save));
        });
        let (kind, outline) = (self.level().kind(), self.level().outline());
        let best = save.best(self.level().id());
        self.acorns = best.map_or(0, |best| best.acorns);
        let best = best.map(|best| words::best(kind, best)).unwrap_or_default();
        let by = words::by(if outline.author == self.pack.author() { "" } else { outline.author });
        let by = panels::shortened(&by, AUTHOR_WIDTH);
        page::write_slate(
            canvas,
            [[&words::goal(kind, &outline), &best], [words::note(kind, &outline), &by]],
        );
        let hint = if self.hint().is_some() { "⏏ Hint   " } else { "" };
        panels::hints(canvas, &format!("✚ Choose   Ⓐ Play   {hint}Ⓑ Back"));
    }
}

fn paint_row(level: Level, line: Area, canvas: &mut Canvas, save: &Profile) {
    let (name, kind) = (crate::levels::numbered_name(level), words::kind(level.kind()));
    let words = Area { right: line.right - MARKS_WIDTH, ..line };
    page::write_line(canvas, words, (&name, INK), (kind, FAINT));
    let (best, marks) = (save.best(level.id()).unwrap_or_default(), vec2(words.right + 15, line.top + 3));
    match (level.kind(), usize::from(best.acorns).checked_sub(1)) {
        (_, None) => {}
        (LevelKind::Vintage, Some(medal)) => canvas.image_around(&ui::SMALL_SEAL[medal], marks),
        _ => panels::acorns(canvas, marks, best.acorns, 3),
    }
    if best.has_gold_leaf {
        canvas.image_around(&ui::GOLD_LEAF_SMALL[0], marks + vec2(14, 0));
    }
}

impl Screen for LevelsOfPack {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.pages.chosen).add("solved", self.progress.solved).add("acorns", self.acorns);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::PACKS)
    }

    fn is_under_way(&self) -> bool {
        !self.pages.is_painted() || !self.progress.is_counted()
    }

    fn paint(&mut self, context: &mut Context) {
        self.pages.paint(self.pack.name(), &mut context.overlay);
        self.paint_head(&mut context.overlay);
        self.paint_choice(&mut context.overlay, &context.save);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        let (nav, effect) = if pad.pressed(Keys::A | Keys::START) {
            (self.play(context), effects::CONFIRM)
        } else if pad.pressed(Keys::B) {
            (Nav::BACK, effects::BACK)
        } else if pad.pressed(Keys::SELECT) {
            self.hint().map_or((Nav::Stay, effects::REFUSE), |proof| {
                (replay::watch(proof, Nav::Scene), effects::HINT)
            })
        } else {
            self.pages.steer(pad, &mut context.sound);
            return Nav::Stay;
        };
        context.sound.play(effect);
        nav
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !context.overlay.is_at_rest() {
            return Nav::Stay;
        }
        if !self.pages.is_painted() {
            self.paint_choice(&mut context.overlay, &context.save);
        } else if !self.progress.is_counted() && self.progress.count_some(&context.save) {
            self.paint_head(&mut context.overlay);
        }
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // Only a scene can have changed the progress, and the screen is dark after one.
        if context.is_dark {
            let (chosen, had_bookmark) = (self.pages.chosen, self.bookmark);
            *self = Self::new(self.pack, self.cartload, &context.save);
            if self.bookmark == had_bookmark {
                self.pages.chosen = chosen;
            }
        }
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.pages.sprites(sprites, context.frame);
    }
}
