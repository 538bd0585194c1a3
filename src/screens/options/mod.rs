//! The Options notice. It is a sign, so that it can go on top of a game.

mod buttons;
mod rows;
mod sheet;

use logic::keys::Pad;

use self::rows::Row;
use self::sheet::Sheet;
use super::question::Question;
use super::{Context, Go, Reply, Screen};
use crate::console::report::Values;
use crate::draw::Sprites;
use crate::draw::menu::{Action, Menu};
use crate::draw::signs;

/// How the two questions before an erasure say yes.
const FIRST_YES: Reply = Reply::Next;
const SECOND_YES: Reply = Reply::Restart;

pub fn open() -> Go {
    Go::sign(|_| Settings::new(false))
}

/// Only for the main menu: a game in hand would write itself back into the save.
pub fn open_with_erase() -> Go {
    Go::sign(|_| Settings::new(true))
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
        if let Some(value) = row.value(&context.save.options) {
            self.sheet.menu.set_value(row, value);
        }
    }

    fn adjust(&mut self, row: Row, step: i32, context: &mut Context) {
        row.adjust(context.save.options.edit(), step);
        self.show_value(row, context);
    }
}

fn ask_to_erase(name: &'static str, title: &'static str, text: &str, label: &'static str, yes: Reply) -> Go {
    Question::new(name, title, text)
        .answer("Keep it all", |_| Go::BACK)
        .answer(label, move |_| Go::Close(yes))
        .ask()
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
        self.sheet.paint(&mut context.signs, "Options", signs::SETTING_BUTTONS);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.sheet.menu.steer(pad, &mut context.sound, &mut context.signs) {
            Some(Action::Back) => return Go::BACK,
            Some(Action::Chose(Row::Buttons(game))) => return buttons::open(game),
            Some(Action::Chose(Row::Erase)) => {
                let text = "All progress, records, options and\ngames in hand would be lost.";
                return Go::later(|_| ask_to_erase("erase", "Erase?", text, "Erase...", FIRST_YES));
            }
            Some(Action::Chose(row)) => self.adjust(row, 1, context),
            Some(Action::Adjusted(row, step)) => self.adjust(row, step, context),
            Some(Action::Moved(_)) | None => {}
        }
        Go::Stay
    }

    fn work(&mut self, context: &mut Context) -> Go {
        self.sheet.explain(&mut context.signs, self.sheet.menu.chosen().about());
        Go::Stay
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            FIRST_YES => {
                let text = "This cannot be undone. The cartridge\nwill be as it was when new.";
                ask_to_erase("erase-again", "Are you sure?", text, "Erase it all", SECOND_YES)
            }
            SECOND_YES => {
                context.save.erase();
                context.replays.erase();
                Go::BACK
            }
            _ => Go::Stay,
        }
    }

    fn sprites(&self, sprites: &mut Sprites, context: &Context) {
        self.sheet.menu.sprites(sprites, context.frame);
    }
}
