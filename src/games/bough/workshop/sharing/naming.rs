//! The dialog on which a round is given its name.

use alloc::boxed::Box;
use alloc::string::String;

use gba::draw::Area;
use gba::report::Values;
use logic::bough::MAX_NAME;
use logic::keys::Pad;

use super::field::{Field, Layout};
use super::keyboard::{Exit, Keyboard, Keycaps};
use crate::sounds::effects;
use crate::ui::panels::{self, INK};
use crate::ui::{Context, Nav, Screen};

const NOTICE: Area = Area::new(10, 16, 220, 122);
/// One group, with room for the caret after the last letter.
const LAYOUT: Layout =
    Layout { slate: Area::new(30, 33, 180, 19), group: MAX_NAME + 1, columns: 1, lines: 1 };
const CAPS: Keycaps = Keycaps {
    letters: b"ABCDEFGHIJKLM-NOPQRSTUVWXYZ'abcdefghijklm,nopqrstuvwxyz.0123456789!?& ",
    columns: 14,
    width: 14,
    top: 57,
};
/// In pixels: what the screens that show a name have room for.
const WIDEST: i32 = 130;

/// `done` is not called if the player leaves.
pub fn ask_name(current: &str, done: impl FnOnce(&str, &mut Context) + 'static) -> Nav {
    let current = String::from(current);
    Nav::dialog(move |_| NameEntry {
        keyboard: Keyboard::new(CAPS, Field::new(LAYOUT, &current), fits),
        done: Some(Box::new(done)),
    })
}

fn fits(name: &str) -> bool {
    name.len() <= MAX_NAME && INK.width(name) <= WIDEST
}

type Done = Box<dyn FnOnce(&str, &mut Context)>;

struct NameEntry {
    keyboard: Keyboard,
    done: Option<Done>,
}

impl NameEntry {
    fn finish(&mut self, context: &mut Context) -> Nav {
        let name = String::from(self.keyboard.field.text().trim());
        let Some(done) = self.done.take_if(|_| !name.is_empty()) else {
            context.sound.play(effects::REFUSE);
            return Nav::Stay;
        };
        context.sound.play(effects::CONFIRM);
        Nav::later(move |context| {
            done(&name, context);
            Nav::BACK
        })
    }
}

impl Screen for NameEntry {
    fn name(&self) -> &'static str {
        "naming"
    }

    fn report(&self, values: &mut Values) {
        self.keyboard.report(values);
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        panels::titled_notice(&mut context.overlay, NOTICE, "Name");
        self.keyboard.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.keyboard.handle(pad, &mut context.sound) {
            Some(Exit::Finish) => self.finish(context),
            Some(Exit::Leave) => Nav::BACK,
            None => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.keyboard.paint_changes(&mut context.overlay);
        Nav::Stay
    }
}
