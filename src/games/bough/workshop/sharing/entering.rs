//! The dialog on which a friend's code is typed.

use alloc::format;
use alloc::string::String;

use gba::draw::{Area, Sprites};
use gba::report::Values;
use logic::keys::Pad;
use logic::profile::round_from_code;
use logic::share::{ALPHABET, MAX_CODE};

use super::GROUP;
use super::field::{Field, Layout};
use super::keyboard::{Exit, Keyboard, Keycaps};
use crate::sounds::effects;
use crate::ui::question::Question;
use crate::ui::{Answer, Context, Nav, Screen, panels};

const NOTICE: Area = Area::new(10, 12, 220, 130);
const LAYOUT: Layout = Layout { slate: Area::new(32, 29, 176, 41), group: GROUP, columns: 4, lines: 3 };
const CAPS: Keycaps = Keycaps { letters: ALPHABET, columns: 8, width: 20, top: 75 };

/// The round goes into this slot.
pub fn enter_code(slot: usize) -> Nav {
    Nav::dialog(move |_| CodeEntry {
        keyboard: Keyboard::new(CAPS, Field::new(LAYOUT, ""), |code| code.len() <= MAX_CODE),
        slot,
    })
}

struct CodeEntry {
    keyboard: Keyboard,
    slot: usize,
}

fn take_in(code: &str, slot: usize, context: &mut Context) -> Nav {
    match context.run_long_task(|| round_from_code(code)) {
        Ok(made) => {
            context.save.put_round(slot, made);
            context.sound.play(effects::LEVEL);
            Nav::BACK
        }
        Err(cause) => {
            context.sound.play(effects::REFUSE);
            let text = format!("{cause}.");
            Question::new("code refused", "Not quite", text).dismiss("Mend it").ask()
        }
    }
}

impl Screen for CodeEntry {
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
        panels::titled_notice(&mut context.overlay, NOTICE, "Enter a code");
        self.keyboard.paint(&mut context.overlay);
    }

    fn update(&mut self, pad: &Pad, context: &mut Context) -> Nav {
        match self.keyboard.handle(pad, &mut context.sound) {
            Some(Exit::Finish) => {
                let (code, slot) = (String::from(self.keyboard.field.text()), self.slot);
                Nav::later(move |context| take_in(&code, slot, context))
            }
            Some(Exit::Leave) if self.keyboard.field.text().is_empty() => Nav::BACK,
            Some(Exit::Leave) => Question::new("drop code", "Leave?", "What you have typed will be lost.")
                .dismiss("Keep typing")
                .answer("Leave", &Exit::Leave)
                .ask(),
            None => Nav::Stay,
        }
    }

    fn work(&mut self, context: &mut Context) -> Nav {
        self.keyboard.paint_changes(&mut context.overlay);
        Nav::Stay
    }

    fn resume(&mut self, answer: Answer, _: &mut Context) -> Nav {
        if answer.is::<Exit>() { Nav::BACK } else { Nav::Stay }
    }

    fn sprites(&self, sprites: &mut Sprites, _: &Context) {
        self.keyboard.field.sprites(sprites);
    }
}
