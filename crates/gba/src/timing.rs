//! Frame timing, by where the screen's beam is.
//!
//! A frame has 228 lines. Ours starts with the 68 lines of the vertical blank, in which
//! the picture can be changed without tearing.

use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};

use crate::register::Register;

const LINE: Register<u16> = unsafe { Register::at(0x0400_0006) };

pub(crate) const DISPLAY_STATUS: Register<u16> = unsafe { Register::at(0x0400_0004) };
const INTERRUPT_AT_LINE: u16 = 1 << 5;

const FIRST_BLANK_LINE: u32 = 160;
const LINES: u32 = 228;
pub(crate) const CYCLES_A_LINE: u32 = 1232;
/// The length of the vertical blank.
pub const BLANK_LINES: u32 = LINES - FIRST_BLANK_LINE;

/// Keeps on the interrupts by which the processor wakes for each frame.
pub struct FrameClock {
    _wake_the_processor: [InterruptHandler; 2],
}

impl FrameClock {
    /// Turns those interrupts on.
    pub fn new() -> Self {
        // The BIOS can sleep through a blank that begins just as another interrupt ends. This one wakes it.
        interrupt_at_line(FIRST_BLANK_LINE as u16 + 1);
        // SAFETY: the handlers do nothing, so they do not allocate.
        let handler = |interrupt| unsafe { add_interrupt_handler(interrupt, |_| ()) };
        Self { _wake_the_processor: [Interrupt::VBlank, Interrupt::VCounter].map(handler) }
    }

    /// Halts until the next vertical blank begins.
    pub fn wait_for_frame(&self) {
        // SAFETY: the BIOS's VBlankIntrWait, which ends because that interrupt is on.
        unsafe { core::arch::asm!("swi 0x05", clobber_abi("C")) }
    }
}

/// Sets the line, as the screen counts them, at which the `VCounter` interrupt comes.
fn interrupt_at_line(line: u16) {
    DISPLAY_STATUS.set(DISPLAY_STATUS.get() & 0xFF | INTERRUPT_AT_LINE | line << 8);
}

/// How many lines of this frame have gone by.
#[inline(always)]
pub fn lines_used() -> u32 {
    let line = u32::from(LINE.get());
    if line >= FIRST_BLANK_LINE { line - FIRST_BLANK_LINE } else { line + BLANK_LINES }
}

/// The line by which this share of a frame is used.
pub const fn line_at_percent(percent: u32) -> u32 {
    LINES * percent / 100
}
