//! The two things that are typed: a round's name, and a friend's code.

use alloc::format;
use alloc::string::String;

use gba::draw::Area;
use logic::bough::MAX_NAME;
use logic::profile::{WorkshopRound, round_from_code_in_steps};
use logic::share::{ALPHABET, CodeError, LONGEST_CODE};

use super::GROUP;
use super::field::Layout;
use super::keyboard::{Form, Keycaps};
use crate::sounds::effects;
use crate::ui::panels::INK;
use crate::ui::question::Question;
use crate::ui::{Context, Nav};

/// In pixels: what the screens that show a name have room for.
const WIDEST_NAME: i32 = 130;

static NAME: Form = Form {
    name: "naming",
    title: "Name",
    notice: Area::new(10, 16, 220, 122),
    // One group, with room for the caret after the last letter.
    layout: Layout { slate: Area::new(30, 33, 180, 19), group: MAX_NAME + 1, columns: 1, lines: 1 },
    caps: Keycaps {
        letters: b"ABCDEFGHIJKLM-NOPQRSTUVWXYZ'abcdefghijklm,nopqrstuvwxyz.0123456789!?& ",
        columns: 14,
        width: 14,
        top: 57,
    },
    fits: |name| name.len() <= MAX_NAME && INK.width(name) <= WIDEST_NAME,
    guards_text: false,
};

static CODE: Form = Form {
    name: "entering code",
    title: "Enter a code",
    notice: Area::new(10, 12, 220, 130),
    layout: Layout { slate: Area::new(32, 29, 176, 41), group: GROUP, columns: 4, lines: 3 },
    caps: Keycaps { letters: ALPHABET, columns: 8, width: 20, top: 75 },
    fits: |code| code.len() <= LONGEST_CODE,
    guards_text: true,
};

/// `done` is not called if the player leaves.
pub fn ask_name(current: &str, done: impl FnOnce(&str, &mut Context) + 'static) -> Nav {
    let mut done = Some(done);
    NAME.open(current, move |name, context| {
        let name = String::from(name.trim());
        let Some(done) = done.take_if(|_| !name.is_empty()) else {
            context.sound.play(effects::REFUSE);
            return Question::new("no name", "No name", "A round needs a name.").dismiss("Type one").ask();
        };
        context.sound.play(effects::CONFIRM);
        Nav::later(move |context| {
            done(&name, context);
            Nav::BACK
        })
    })
}

/// The round goes into this slot.
pub fn enter_code(slot: usize) -> Nav {
    CODE.open("", move |code, _| {
        let code = String::from(code);
        Nav::later(move |_| {
            Nav::after(async move {
                let read = round_from_code_in_steps(&code).await;
                Nav::later(move |context| take_in(read, slot, context))
            })
        })
    })
}

fn take_in(read: Result<WorkshopRound, CodeError>, slot: usize, context: &mut Context) -> Nav {
    match read {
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
