//! What the player sees should the program ever panic. It trusts nothing: no heap, no interrupts, no canvas.
//!
//! The save is not touched. A write that was under way counts as one cut by the power switch.

use core::fmt::{self, Write};
use core::panic::PanicInfo;

use crate::draw::Font;
use crate::register::Register;
use crate::start;
use crate::video::{BLEND_CONTROL, DISPLAY_CONTROL, HEIGHT, VIDEO_MEMORY, WIDTH};

const BITMAP_MODE: u16 = 3 | 1 << 10;
const BITMAP_SCALES: [Register<u16>; 2] = unsafe { [Register::at(0x0400_0020), Register::at(0x0400_0026)] };
const ONE_TO_ONE: u16 = 0x100;
const PAPER: u16 = 0x5BBE;
const INK: u16 = 0x1465;
const MARGIN: i32 = 10;
const LINE: i32 = 12;

/// Stops everything, and shows the `apology` over the panic's message. It is for the `#[panic_handler]`.
pub fn show(font: &'static Font, apology: &str, info: &PanicInfo) -> ! {
    start::stop_everything();
    (0..HEIGHT).for_each(|y| (0..WIDTH).for_each(|x| plot(x, y, PAPER)));
    BLEND_CONTROL.set(0);
    BITMAP_SCALES.iter().for_each(|scale| scale.set(ONE_TO_ONE));
    DISPLAY_CONTROL.set(BITMAP_MODE);
    let _ = write!(TextCursor { font, x: MARGIN, y: MARGIN }, "{apology}\n{info}");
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
struct TextCursor {
    font: &'static Font,
    x: i32,
    y: i32,
}

impl Write for TextCursor {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if letter == '\n' || self.x > WIDTH - 2 * MARGIN {
                (self.x, self.y) = (MARGIN, self.y + LINE);
            }
            let Some(glyph) = self.font.letters.get((letter as usize).wrapping_sub(' ' as usize)) else {
                continue;
            };
            for (row, y) in glyph.words.iter().zip(self.y..) {
                (0..8).filter(|x| row >> (4 * x) & 15 != 0).for_each(|x| plot(self.x + x, y, INK));
            }
            self.x +=
                if letter == ' ' { self.font.space_width.into() } else { i32::from(glyph.ink_width) + 1 };
        }
        Ok(())
    }
}
