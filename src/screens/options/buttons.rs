//! The page on which one game's jobs are given to buttons.

use gba::draw::{Sprites, buttons};
use gba::report::Values;
use logic::keys::{KeyMap, Keys, Pad};
use logic::save::Controlled;

use super::sheet::{self, Sheet};
use crate::sounds::effects;
use crate::ui::menu::{Action, Menu};
use crate::ui::{Context, Nav, Screen, panels};

/// A job is known by the button that has it on a new cartridge.
type Jobs = &'static [(Keys, &'static str)];

const SLING: Jobs = &[
    (Keys::A, "Shoot"),
    (Keys::B, "Swap"),
    (Keys::LEFT, "Aim left"),
    (Keys::RIGHT, "Aim right"),
    (Keys::L, "Nudge left"),
    (Keys::R, "Nudge right"),
    (Keys::UP, "Centre"),
    (Keys::DOWN, "Gift"),
];
const CARTLOAD: Jobs = &[
    (Keys::A, "Turn right"),
    (Keys::B, "Turn left"),
    (Keys::LEFT, "Move left"),
    (Keys::RIGHT, "Move right"),
    (Keys::DOWN, "Lower"),
    (Keys::UP, "Drop"),
    (Keys::L, "Set aside"),
    (Keys::R, "Set aside too"),
];
const PRESS: Jobs = &[
    (Keys::A, "Press"),
    (Keys::B, "Undo"),
    (Keys::SELECT, "Hint"),
    (Keys::L, "Jump back"),
    (Keys::R, "Jump on, or redo"),
    (Keys::LEFT, "Left"),
    (Keys::RIGHT, "Right"),
    (Keys::UP, "Up"),
    (Keys::DOWN, "Down"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Job(Keys),
    Reset,
}

struct Buttons {
    game: Controlled,
    title: &'static str,
    jobs: Jobs,
    sheet: Sheet<Row>,
    /// The job that the next press is for.
    asking: Option<Keys>,
}

pub fn open(game: Controlled) -> Nav {
    Nav::dialog(move |_| {
        let (title, jobs) = match game {
            Controlled::Bough => ("Sling", SLING),
            Controlled::Cartload => ("Cartload", CARTLOAD),
            Controlled::Press => ("Cider Press", PRESS),
        };
        let rows = jobs.iter().map(|&(job, label)| (Row::Job(job), label));
        let menu =
            Menu::new(sheet::LOOK, sheet::ROWS, rows.chain([(Row::Reset, "Reset to the usual buttons")]));
        Buttons { game, title, jobs, sheet: Sheet::new(menu.with_fixed_values()), asking: None }
    })
}

impl Buttons {
    fn about(&self) -> &'static str {
        match self.sheet.menu.chosen() {
            _ if self.asking.is_some() => "Press the button for this job,\nor ⏵ to leave it as it is.",
            Row::Job(_) => "Choose a job, then press its button.\nIf that is taken, the two jobs swap.",
            Row::Reset => "Puts this game's buttons back\nas they were.",
        }
    }

    /// While it asks, B is a button like any other.
    fn hints(&self) -> &'static str {
        if self.asking.is_some() { "⏵ Cancel" } else { "↕ Choose    Ⓐ Change    Ⓑ Back" }
    }

    fn show_buttons(&mut self, context: &Context) {
        let key_map = &context.save.options.key_maps[self.game as usize];
        for &(job, _) in self.jobs {
            let letter =
                if self.asking == Some(job) { '?' } else { buttons::letter(key_map.button_for(job)) };
            self.sheet.menu.set_value(Row::Job(job), letter);
        }
    }

    fn key_map<'a>(&self, context: &'a mut Context) -> &'a mut KeyMap {
        &mut context.save.options.edit().key_maps[self.game as usize]
    }
}

impl Screen for Buttons {
    fn name(&self) -> &'static str {
        "buttons"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.sheet.menu.position()).add("asking", self.asking.is_some());
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        self.show_buttons(context);
        self.sheet.paint(&mut context.overlay, self.title, self.about(), self.hints());
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        if let Some(job) = self.asking {
            let Some(button) = pad.all_pressed().iter().next() else { return Nav::Stay };
            // START is refused, which makes it the way out.
            self.key_map(context).assign(job, button);
            context.sound.play(if button == Keys::START { effects::BACK } else { effects::CONFIRM });
            self.asking = None;
        } else {
            match self.sheet.menu.handle(pad, &mut context.sound, &mut context.overlay) {
                Some(Action::Back) => return Nav::BACK,
                Some(Action::Chose(Row::Job(job))) => self.asking = Some(job),
                Some(Action::Chose(Row::Reset)) => *self.key_map(context) = KeyMap::default(),
                _ => return Nav::Stay,
            }
        }
        self.show_buttons(context);
        panels::hints(&mut context.overlay, self.hints());
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.sheet.explain(&mut context.overlay, self.about());
        Nav::Stay
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.sheet.menu.sprites(sprites, context.frame);
    }
}
