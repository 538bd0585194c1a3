use alloc::string::String;

use gba::draw::{Area, Point, Sprites, vec2};
use gba::report::Values;
use logic::keys::Pad;

use super::garden::{self, Ornament};
use super::mode::{self, ModeRow, SoloMode};
use crate::scenery::{self, Scenery};
use crate::ui::cast::Mood;
use crate::ui::menu::{Action, Look, Menu};
use crate::ui::panels::{self, INK};
use crate::ui::text::HEADING;
use crate::ui::{Answer, Colour, Context, Nav, Screen};

/// Where Medlar sits in the title's backdrop.
pub const STUMP: Point = vec2(188, 124);
const SIGNPOST: Area = Area::new(18, 22, 92, 112);
const NOTICE: Area = Area::new(120, 14, 116, 72);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// The waiting game of the mode at this index.
    Continue(usize),
    Mode(usize),
}

pub struct MainMenu {
    modes: &'static [ModeRow],
    garden: &'static [Ornament],
    menu: Menu<Row>,
    has_continue: bool,
    about_continue: String,
    /// The entry that the notice is about.
    described: Option<Row>,
    /// The index of the mode whose game Continue has put on top.
    continued: Option<usize>,
}

impl MainMenu {
    pub fn new(modes: &'static [ModeRow], context: &Context) -> Self {
        Self::with_words(modes, None, context)
    }

    /// Finding the words for Continue takes much of a frame, so it is done only between scenes.
    fn with_words(modes: &'static [ModeRow], about_continue: Option<String>, context: &Context) -> Self {
        let stamps = modes
            .iter()
            .enumerate()
            .filter_map(|(index, mode)| Some((mode.solo?.waiting(&context.save)?.stamp, index)));
        let waiting = stamps.max().map(|(_, index)| index);
        let describe = || modes[waiting?].solo?.describe_waiting(&context.save);
        let about_continue = about_continue.or_else(describe).unwrap_or_default();
        let listed = modes.iter().enumerate().filter(|(_, mode)| (mode.is_offered)());
        let entries = listed.map(|(index, mode)| (Row::Mode(index), mode.label));
        let rows = waiting.map(|index| (Row::Continue(index), "Continue")).into_iter().chain(entries);
        let menu = Menu::new(Look::Signpost, SIGNPOST, rows);
        Self {
            modes,
            garden: &[],
            menu,
            has_continue: waiting.is_some(),
            about_continue,
            described: None,
            continued: None,
        }
    }

    fn describe(&mut self, context: &mut Context) {
        if self.described.replace(self.menu.chosen()) != Some(self.menu.chosen()) {
            let (label, about) = match self.menu.chosen() {
                Row::Continue(_) => ("Continue", self.about_continue.as_str()),
                Row::Mode(index) => (self.modes[index].label, self.modes[index].about),
            };
            let top = vec2(NOTICE.centre().x, NOTICE.top + 10);
            context.overlay.fill(NOTICE.inset(8), Colour::Paper);
            context.overlay.text(label, top, Colour::Red.pen().in_font(&HEADING).centred());
            panels::lines(&mut context.overlay, about, top + vec2(0, 18), INK.centred());
        }
    }
}

impl Screen for MainMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.menu.position()).add("has continue", self.has_continue);
    }

    fn scenery(&self) -> Option<Scenery> {
        Some(scenery::TITLE)
    }

    fn paint_board(&mut self, context: &mut Context) {
        self.garden = mode::garden(self.modes, &context.save);
    }

    fn paint(&mut self, context: &mut Context) {
        self.menu.paint(&mut context.overlay);
        panels::notice(&mut context.overlay, NOTICE);
        panels::hints(&mut context.overlay, "↕ Choose    Ⓐ Go    Ⓑ Back");
        self.described = None;
        self.describe(context);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Chose(Row::Continue(index))) => {
                self.continued = Some(index);
                self.modes[index].solo.map_or(Nav::Stay, SoloMode::continue_game)
            }
            Some(Action::Chose(Row::Mode(index))) => {
                self.continued = None;
                (self.modes[index].open)()
            }
            Some(Action::Back) => Nav::BACK,
            _ => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.describe(context);
        Nav::Stay
    }

    fn resume(&mut self, _: Answer, context: &mut Context) -> Nav {
        // A game is left for its mode's screen, whichever way it was entered.
        if let Some(index) = self.continued.take().filter(|_| context.is_dark) {
            return (self.modes[index].open)();
        }
        // Continue may have come or gone.
        let chosen = self.menu.chosen();
        // A dialog cannot have changed the game, but may have erased it, and every win.
        let about_continue = (!context.is_dark).then(|| core::mem::take(&mut self.about_continue));
        let garden = if context.save.bests().next().is_some() { self.garden } else { &[] };
        *self = Self { garden, ..Self::with_words(self.modes, about_continue, context) };
        self.menu.choose(chosen);
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        Mood::Idle.show(sprites, STUMP, context.frame);
        self.menu.sprites(sprites, context.frame);
        garden::show(self.garden, sprites, context);
    }
}
