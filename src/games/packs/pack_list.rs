//! The packs, with how much of each has been solved.

use alloc::vec::Vec;

use gba::draw::{Canvas, Sprites};
use gba::report::Values;
use logic::keys::{Keys, Pad};
use logic::level::Level;
use logic::profile::{ModeId, Profile};

use super::level_list::LevelsOfPack;
use super::page::{self, Emblem, Pages, Row};
use super::progress::{LEVELS_A_FRAME, Progress};
use super::words;
use crate::levels::added;
use crate::scenery::{self, Scenery};
use crate::sounds::effects;
use crate::ui::text::counted;
use crate::ui::{Answer, Context, Nav, Screen, panels};

pub struct PackList {
    cartload: fn() -> Nav,
    pages: Pages,
    /// Nothing for a damaged pack.
    progress: Vec<Option<Progress>>,
    /// Whether the strip of buttons names Open, once it is painted.
    names_open: Option<bool>,
}

fn uncounted() -> Vec<Option<Progress>> {
    added::packs().iter().map(|pack| pack.as_ref().ok().copied().map(Progress::of)).collect()
}

impl PackList {
    /// It opens at the pack that was played last.
    pub fn new(cartload: fn() -> Nav, save: &Profile) -> Self {
        let (packs, last) = (added::packs(), save.last_level(ModeId::PACKS));
        let has_last =
            |pack: &added::AddedPack| last.and_then(|id| Level::find(*pack.as_ref().ok()?, id)).is_some();
        let pages = Pages::new(packs.len(), packs.iter().position(has_last).unwrap_or(0));
        Self { cartload, pages, progress: uncounted(), names_open: None }
    }

    fn prepare_rows(&mut self) -> bool {
        self.pages.prepare(|index| match &added::packs()[index] {
            Ok(pack) => Row::new(
                Emblem::Pack,
                pack.name(),
                "",
                self.progress[index].as_ref().map(words::solved).unwrap_or_default(),
            ),
            Err(pack) => Row::new(Emblem::Damaged, &pack.name, "", "Damaged".into()),
        })
    }

    fn paint_choice(&mut self, canvas: &mut Canvas) {
        self.pages.paint_rows(canvas);
        let can_open = self.progress[self.pages.chosen].is_some();
        if self.names_open.replace(can_open) != Some(can_open) {
            panels::hints(
                canvas,
                if can_open { "↕ Choose    Ⓐ Open    Ⓑ Back" } else { "↕ Choose    Ⓑ Back" },
            );
        }
        match (&added::packs()[self.pages.chosen], &self.progress[self.pages.chosen]) {
            (Ok(pack), Some(progress)) => {
                let contents = words::contents(progress);
                page::write_slate(canvas, [[pack.name(), ""], [&words::by(pack.author()), &contents]]);
            }
            _ => page::write_slate(
                canvas,
                [["Copy the game anew, or pack it again.", ""], ["What you have solved in it is safe.", ""]],
            ),
        }
    }

    /// A frame's share of the packs on the page.
    fn count_some(&mut self, save: &Profile) {
        let shown = self.progress[self.pages.shown()].iter_mut().flatten();
        shown.fold(LEVELS_A_FRAME, |most, progress| most - progress.count(most, save));
        if self.is_page_counted() {
            self.pages.forget_rows();
        }
    }

    fn is_page_counted(&self) -> bool {
        self.progress[self.pages.shown()].iter().flatten().all(Progress::is_counted)
    }
}

impl Screen for PackList {
    fn name(&self) -> &'static str {
        "packs"
    }

    fn report(&self, values: &mut Values) {
        let progress = self.progress[self.pages.chosen].as_ref();
        values.add("row", self.pages.chosen).add("damaged", progress.is_none());
        values.add("solved", progress.map_or(0, |progress| progress.solved));
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::PACKS)
    }

    fn is_under_way(&self) -> bool {
        !self.pages.is_painted() || !self.is_page_counted()
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.count_some(&context.save);
        self.prepare_rows();
    }

    fn paint(&mut self, context: &mut Context) {
        self.prepare_rows();
        let canvas = &mut context.overlay;
        self.pages.paint("Packs", canvas);
        page::write_head(canvas, "Added to this cartridge", &counted(added::packs().len(), "pack"));
        self.names_open = None;
        self.paint_choice(canvas);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if pad.pressed(Keys::B) {
            context.sound.play(effects::BACK);
            return Nav::BACK;
        }
        match (pad.pressed(Keys::A | Keys::START), &added::packs()[self.pages.chosen]) {
            (true, &Ok(pack)) => {
                context.sound.play(effects::CONFIRM);
                let cartload = self.cartload;
                return Nav::scene(move |context| LevelsOfPack::new(pack, cartload, &context.save));
            }
            (true, Err(_)) => context.sound.play(effects::REFUSE),
            (false, _) => self.pages.steer(pad, &mut context.sound),
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        if !context.overlay.is_at_rest() {
            return Nav::Stay;
        }
        if self.pages.is_painted() {
            if !self.is_page_counted() {
                self.count_some(&context.save);
            }
        } else if !self.prepare_rows() {
            self.paint_choice(&mut context.overlay);
        }
        Nav::Stay
    }

    /// Two packs may have the same level, so a win in one can count in any.
    fn resume(&mut self, _: Answer, _: &mut Context) -> Nav {
        self.progress = uncounted();
        self.pages.forget_rows();
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.pages.sprites(sprites, context.frame);
    }
}
