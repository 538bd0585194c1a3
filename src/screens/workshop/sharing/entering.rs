//! The sign on which a friend's code is typed.

use alloc::format;
use alloc::string::String;

use logic::keys::Pad;
use logic::save::Made;
use logic::share::{self, ALPHABET, MAX_CODE};

use super::GROUP;
use super::field::{Field, Layout};
use super::keyboard::{Keyboard, Keycaps, Wish};
use crate::console::report::Values;
use crate::draw::signs;
use crate::draw::{Area, Sprites};
use crate::screens::question::Question;
use crate::screens::{Context, Go, Reply, Screen};
use crate::sounds::effects;

const NOTICE: Area = Area::new(10, 12, 220, 130);
const LAYOUT: Layout = Layout { slate: Area::new(32, 29, 176, 41), group: GROUP, columns: 4, lines: 3 };
const CAPS: Keycaps = Keycaps { letters: ALPHABET, columns: 8, width: 20, top: 75 };

/// The round goes into this slot.
pub fn enter_code(slot: usize) -> Go {
    Go::sign(move |_| Entering {
        keyboard: Keyboard::new(CAPS, Field::new(LAYOUT, ""), |code| code.len() <= MAX_CODE),
        slot,
    })
}

struct Entering {
    keyboard: Keyboard,
    slot: usize,
}

fn take_in(code: &str, slot: usize, context: &mut Context) -> Go {
    match context.slowly(|| share::decode(code).map(|round| Made::new(&round, true))) {
        Ok(made) => {
            *context.save.workshop[slot].edit() = Some(made);
            context.sound.play(effects::LEVEL);
            Go::BACK
        }
        Err(cause) => {
            context.sound.play(effects::REFUSE);
            let text = format!("{cause}.");
            Question::new("code refused", "Not quite", text).answer("Mend it", |_| Go::BACK).ask()
        }
    }
}

impl Screen for Entering {
    fn name(&self) -> &'static str {
        "entering code"
    }

    fn report(&self, values: &mut Values) {
        self.keyboard.report(values);
    }

    fn hides_board(&self) -> bool {
        true
    }

    fn paint(&mut self, context: &mut Context) {
        signs::titled_notice(&mut context.signs, NOTICE, "Enter a code");
        self.keyboard.paint(&mut context.signs);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Go {
        match self.keyboard.steer(pad, &mut context.sound) {
            Some(Wish::Finish) => {
                let (code, slot) = (String::from(self.keyboard.field.text()), self.slot);
                Go::later(move |context| take_in(&code, slot, context))
            }
            Some(Wish::Leave) if self.keyboard.field.text().is_empty() => Go::BACK,
            Some(Wish::Leave) => Question::new("drop code", "Leave?", "What you have typed will be lost.")
                .answer("Keep typing", |_| Go::BACK)
                .answer("Leave", |_| Go::Close(Reply::Leave))
                .ask(),
            None => Go::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Go {
        self.keyboard.paint_changes(&mut context.signs);
        Go::Stay
    }

    fn resume(&mut self, reply: Reply, _: &mut Context) -> Go {
        if reply == Reply::Leave { Go::BACK } else { Go::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        self.keyboard.field.sprites(sprites);
    }
}
