//! Boughfall: start-up and the one frame loop.
#![no_std]
#![no_main]

extern crate alloc;

mod art;
mod games;
mod levels;
mod modes;
mod scenery;
mod screens;
mod sounds;
mod ui;

use alloc::boxed::Box;

use gba::keypad::Keypad;
use gba::timing::{self, FrameClock};
use gba::{start, video};
use screens::troubles::Notices;
use screens::{mode, title};
use ui::power::Power;
use ui::{Context, Stack};

#[agb::entry]
fn main(_console: agb::Gba) -> ! {
    start::take_over();
    video::start();
    let clock = FrameClock::new();
    let (mut context, mut stack) = switch_on();
    let mut keypad = Keypad::default();
    let mut power = Power::default();

    loop {
        // In the vertical blank: from the buttons to the picture, so that a press is seen in the next scan.
        clock.wait_for_frame();
        if let Some(cable) = &mut context.cable {
            cable.listen();
        }
        stack.update(keypad.read(), &mut context);
        stack.show(&mut context);
        let picture_line = timing::lines_used();

        // While that picture is scanned out: all that can wait a frame.
        if let Some(cable) = &mut context.cable {
            cable.pump();
        }
        context.sound.mix();
        power.work(&mut stack, &mut keypad, &mut context);
        stack.report(picture_line, &context);
    }
}

/// Reads the levels and the save, and heads for the title.
#[inline(never)] // So that what it needs of the stack is free again afterwards.
fn switch_on() -> (Box<Context>, Stack) {
    levels::load();
    let mut context = Context::new();
    let mut notices = Notices::new(mode::discard_impossible_games(modes::MODES, &mut context.save));
    let alerts = Box::new(move |context: &mut Context| notices.next(context));
    (context, Stack::new(title::open(modes::MODES), alerts, games::packs::start))
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    let apology = "Sorry! Boughfall has tripped over a root.\nYour save is safe. Switch off and on again.\n\n\
                   If you report it, please quote this:";
    gba::crash::show(&ui::text::BODY, apology, info)
}
