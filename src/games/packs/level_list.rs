//! The levels of one pack. All of them are open.

use alloc::format;

use gba::draw::{Canvas, Sprites};
use gba::report::Values;
use logic::keys::{Keys, Pad};
use logic::level::{Level, LevelId, LevelKind, LevelList};
use logic::profile::{ModeId, Profile};

use super::page::{self, Pages, Row};
use super::progress::{LEVELS_A_FRAME, Progress};
use super::{SOLO, start, words};
use crate::games::{bough, cartload, press};
use crate::levels::numbered_name;
use crate::scenery::{self, Scenery};
use crate::screens::replay::{self, Source};
use crate::screens::waiting;
use crate::sounds::effects;
use crate::ui::{Answer, Context, Nav, Screen, panels};

/// The rest of its line is the note's.
const AUTHOR_WIDTH: i32 = 140;

pub struct LevelsOfPack {
    pack: LevelList,
    cartload: fn() -> Nav,
    pages: Pages,
    progress: Progress,
    /// Those of the level that the slate tells of.
    acorns: u8,
    /// Whether the strip of buttons names Hint, once it is painted.
    names_hint: Option<bool>,
    /// The level that was played last, and whether it is won. The choice follows it only when it changes.
    bookmark: Option<(Level, bool)>,
    /// The level of the unfinished game. Finding it searches every pack.
    waiting: Option<LevelId>,
}

fn level_at(pack: LevelList, index: usize) -> Level {
    Level::at(pack, index).expect("the list is as long as the pack")
}

impl LevelsOfPack {
    /// It opens at the level that was played last, or the one after it if that is won.
    pub fn new(pack: LevelList, cartload: fn() -> Nav, save: &Profile) -> Self {
        let is_won = |level: &Level| save.best(level.id()).is_some();
        let last = save.last_level(ModeId::PACKS).and_then(|id| Level::find(pack, id));
        let suggested = last.filter(is_won).and_then(Level::next).filter(|next| !is_won(next)).or(last);
        let mut progress = Progress::of(pack);
        progress.count(LEVELS_A_FRAME, save);
        let pages = Pages::new(pack.len(), suggested.map_or(0, Level::index));
        Self {
            pack,
            cartload,
            pages,
            progress,
            acorns: 0,
            names_hint: None,
            bookmark: last.map(|level| (level, is_won(&level))),
            waiting: SOLO.waiting(save).and_then(|game| game.level),
        }
    }

    fn level(&self) -> Level {
        level_at(self.pack, self.pages.chosen)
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

    fn prepare_rows(&mut self, save: &Profile) -> bool {
        self.pages.prepare(|index| {
            let level = level_at(self.pack, index);
            let marks = save.best(level.id()).map(|best| words::marks(level.kind(), best));
            let kind = if self.waiting == Some(level.id()) { "Waiting" } else { words::kind(level.kind()) };
            Row::new(level.kind().into(), &numbered_name(level), kind, marks.unwrap_or_default())
        })
    }

    fn paint_choice(&mut self, canvas: &mut Canvas, save: &Profile) {
        self.pages.paint_rows(canvas);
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
        let has_hint = self.hint().is_some();
        if self.names_hint.replace(has_hint) != Some(has_hint) {
            let hint = if has_hint { "⏏ Hint   " } else { "" };
            panels::hints(canvas, &format!("✚ Choose   Ⓐ Play   {hint}Ⓑ Back"));
        }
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

    fn paint_board(&mut self, context: &mut Context) {
        self.prepare_rows(&context.save);
    }

    fn paint(&mut self, context: &mut Context) {
        self.prepare_rows(&context.save);
        self.names_hint = None;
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
            if !self.prepare_rows(&context.save) {
                self.paint_choice(&mut context.overlay, &context.save);
            }
        } else if self.progress.count(LEVELS_A_FRAME, &context.save) > 0 && self.progress.is_counted() {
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
