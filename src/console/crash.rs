//! What the player sees should the program ever panic. It trusts nothing: no heap, no interrupts, no canvas.
//!
//! The save is not touched. A write that was under way counts as one cut by the power switch.

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use super::register::Register;
use super::start;
use super::video::{BLEND_CONTROL, DISPLAY_CONTROL, HEIGHT, VIDEO_MEMORY, WIDTH};
use crate::art::fonts::BODY;

const BITMAP_MODE: u16 = 3 | 1 << 10;
const BITMAP_SCALES: [Register<u16>; 2] = unsafe { [Register::at(0x0400_0020), Register::at(0x0400_0026)] };
const ONE_TO_ONE: u16 = 0x100;
const PAPER: u16 = 0x5BBE;
const INK: u16 = 0x1465;
const MARGIN: i32 = 10;
const LINE: i32 = 12;

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    start::stop_everything();
    (0..HEIGHT).for_each(|y| (0..WIDTH).for_each(|x| plot(x, y, PAPER)));
    BLEND_CONTROL.set(0);
    BITMAP_SCALES.iter().for_each(|scale| scale.set(ONE_TO_ONE));
    DISPLAY_CONTROL.set(BITMAP_MODE);
    let apology = "Sorry! Boughfall has tripped over a root.\nYour save is safe. Switch off and on again.";
    let _ =
        write!(Scribe { x: MARGIN, y: MARGIN }, "{apology}\n\nIf you report it, please quote this:\n{info}");
    // mGBA and the playtests hear this.
    agb::eprintln!("{}", info);
    loop {
        agb::halt();
    }
}

fn plot(x: i32, y: i32, colour: u16) {
    if x < WIDTH && y < HEIGHT {
        // SAFETY: a pixel of the bitmap, which no Rust value occupies.
        unsafe { Register::at(VIDEO_MEMORY + 2 * (y * WIDTH + x) as usize) }.set(colour);
    }
}

/// Where the next letter goes.
struct Scribe {
    x: i32,
    y: i32,
}

impl Write for Scribe {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if letter == '\n' || self.x > WIDTH - 2 * MARGIN {
                (self.x, self.y) = (MARGIN, self.y + LINE);
            }
            let Some(glyph) = BODY.get((letter as usize).wrapping_sub(' ' as usize)) else { continue };
            for (row, y) in glyph.words.iter().zip(self.y..) {
                (0..8).filter(|x| row >> (4 * x) & 15 != 0).for_each(|x| plot(self.x + x, y, INK));
            }
            self.x += if letter == ' ' { 3 } else { i32::from(glyph.ink_width) + 1 };
        }
        Ok(())
    }
}
