//! The Options notice. It is a dialog, so that it can go on top of a game.

mod buttons;
mod rows;
mod sheet;

use gba::draw::Sprites;
use gba::report::Values;
use logic::keys::Pad;

use crate::ui::menu::{Action, Menu};
use crate::ui::question::Question;
use crate::ui::{Answer, Context, Nav, Screen, panels};
use rows::Row;
use sheet::Sheet;

/// So that the player learns at once whether the cartridge has a motor.
const TRIAL_RUMBLE_FRAMES: u8 = 15;

/// The yes to each of the two questions before an erasure.
enum Erase {
    Asked,
    Confirmed,
}

pub fn open() -> Nav {
    Nav::dialog(|_| Settings::new(false))
}

/// Only for the main menu: a game in hand would write itself back into the save.
pub fn open_with_erase() -> Nav {
    Nav::dialog(|_| Settings::new(true))
}

struct Settings {
    sheet: Sheet<Row>,
}

impl Settings {
    fn new(offers_erase: bool) -> Self {
        let rows = rows::ALL.into_iter().filter(|&(row, _)| offers_erase || row != Row::Erase);
        Self { sheet: Sheet::new(Menu::new(sheet::LOOK, sheet::ROWS, rows)) }
    }

    fn show_value(&mut self, row: Row, context: &Context) {
        if let Some(value) = row.value(&context.save) {
            self.sheet.menu.set_value(row, value);
        }
    }

    fn adjust(&mut self, row: Row, step: i32, context: &mut Context) {
        row.adjust(&mut context.save, step);
        if row == Row::Rumble {
            context.rumble(TRIAL_RUMBLE_FRAMES);
        }
        self.show_value(row, context);
    }
}

fn ask_to_erase(
    name: &'static str,
    title: &'static str,
    text: &str,
    label: &'static str,
    yes: Answer,
) -> Nav {
    Question::new(name, title, text).dismiss("Keep it all").answer(label, yes).ask()
}

impl Screen for Settings {
    fn name(&self) -> &'static str {
        "options"
    }

    fn report(&self, values: &mut Values) {
        values.add("row", self.sheet.menu.position());
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        rows::ALL.into_iter().for_each(|(row, _)| self.show_value(row, context));
        self.sheet.paint(
            &mut context.overlay,
            "Options",
            self.sheet.menu.chosen().about(),
            panels::SETTING_BUTTONS,
        );
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.sheet.menu.handle(pad, &mut context.sound, &mut context.overlay) {
            Some(Action::Back) => return Nav::BACK,
            Some(Action::Chose(Row::Buttons(game))) => return buttons::open(game),
            Some(Action::Chose(Row::Erase)) => {
                let text = "All progress, records, options and\ngames in hand would be lost.";
                return Nav::later(|_| ask_to_erase("erase", "Erase?", text, "Erase...", &Erase::Asked));
            }
            Some(Action::Chose(row)) => self.adjust(row, 1, context),
            Some(Action::Adjusted(row, step)) => self.adjust(row, step, context),
            Some(Action::Moved(_)) | None => {}
        }
        Nav::Stay
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.sheet.explain(&mut context.overlay, self.sheet.menu.chosen().about());
        Nav::Stay
    }

    fn resume(&mut self, answer: Answer, context: &mut Context) -> Nav {
        match answer.downcast_ref() {
            Some(Erase::Asked) => {
                let text = "This cannot be undone. The cartridge\nwill be as it was when new.";
                ask_to_erase("erase-again", "Are you sure?", text, "Erase it all", &Erase::Confirmed)
            }
            Some(Erase::Confirmed) => {
                context.save.erase();
                Nav::BACK
            }
            None => Nav::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.sheet.menu.sprites(sprites, context.frame);
    }
}
