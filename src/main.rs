//! Boughfall: start-up and the one frame loop.
#![no_std]
#![no_main]

extern crate alloc;

mod art;
mod console;
mod draw;
mod levels;
mod places;
mod screens;
mod sounds;

use console::beam::{self, Beam};
use console::keypad::Keypad;
use console::{start, video};
use screens::{Context, Power, Stack};

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    start::take_over();
    let mut graphics = gba.graphics.get();
    video::start();
    let beam = Beam::new();
    let mut context = Context::new();
    let mut keypad = Keypad::default();
    let mut stack = Stack::new();
    let mut power = Power::default();

    loop {
        // In the vertical blank: from the buttons to the picture, so that a press is seen in the next scan.
        beam.wait_for_frame();
        if let Some(cable) = &mut context.cable {
            cable.listen();
        }
        stack.update(keypad.read(), &mut context);
        stack.show(graphics.frame(), &mut context);
        let picture_line = beam::lines_used();

        // While that picture is scanned out: all that can wait a frame.
        if let Some(cable) = &mut context.cable {
            cable.pump();
        }
        context.sound.mix();
        power.work(&mut stack, &mut keypad, &mut context);
        stack.report(picture_line, &context);
    }
}
