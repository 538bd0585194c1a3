//! The sign on which a round is given its name.

use alloc::boxed::Box;
use alloc::string::String;

use logic::bough::MAX_NAME;
use logic::keys::Pad;

use super::field::{Field, Layout};
use super::keyboard::{Keyboard, Keycaps, Wish};
use crate::console::report::Values;
use crate::draw::Area;
use crate::draw::signs::{self, INK};
use crate::screens::{Context, Go, Screen};
use crate::sounds::effects;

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
pub fn ask_name(current: &str, done: impl FnOnce(&str, &mut Context) + 'static) -> Go {
    let current = String::from(current);
    Go::sign(move |_| Naming {
        keyboard: Keyboard::new(CAPS, Field::new(LAYOUT, &current), fits),
        done: Some(Box::new(done)),
    })
}

fn fits(name: &str) -> bool {
    name.len() <= MAX_NAME && INK.width(name) <= WIDEST
}

type Done = Box<dyn FnOnce(&str, &mut Context)>;

struct Naming {
    keyboard: Keyboard,
    done: Option<Done>,
}

impl Naming {
    fn finish(&mut self, context: &mut Context) -> Go {
        let name = String::from(self.keyboard.field.text().trim());
        let Some(done) = self.done.take_if(|_| !name.is_empty()) else {
            context.sound.play(effects::REFUSE);
            return Go::Stay;
        };
        context.sound.play(effects::CONFIRM);
        Go::later(move |context| {
            done(&name, context);
            Go::BACK
        })
    }
}

impl Screen for Naming {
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
        signs::titled_notice(&mut context.signs, NOTICE, "Name");
        self.keyboard.paint(&mut context.signs);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.keyboard.steer(pad, &mut context.sound) {
            Some(Wish::Finish) => self.finish(context),
            Some(Wish::Leave) => Go::BACK,
            None => Go::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Go {
        self.keyboard.paint_changes(&mut context.signs);
        Go::Stay
    }
}
