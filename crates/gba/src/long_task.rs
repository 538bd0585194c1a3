//! Spreads a long call that cannot be taken in steps, such as one into a library, over several frames.

use core::sync::atomic::{Ordering, compiler_fence};

use agb::external::critical_section::CriticalSection;
use agb::interrupt::{Interrupt, add_interrupt_handler, interruptable};

use crate::cable::Cable;
use crate::sound::Sound;
use crate::timing::{self, DISPLAY_STATUS};

/// As the screen counts lines. The rest of each frame is spent halted, to spare the battery.
const LAST_LINE: u16 = (timing::line_at_percent(60) - timing::BLANK_LINES) as u16;
/// A job that ends later than this leaves too little of the frame to its caller, who then gets a fresh one.
const LATE: u32 = timing::line_at_percent(25);

/// Runs `job` in the first part of as many frames as it takes. The sound and the cable go on meanwhile.
pub fn run<T>(sound: &mut Sound, cable: Option<&mut Cable>, job: impl FnOnce() -> T) -> T {
    let mut background = Background { sound, cable };
    // A number, because agb takes no handler that borrows.
    let address = (&raw mut background).expose_provenance();
    let end_frame = move |_: CriticalSection| {
        // SAFETY: `background` outlives the handler, agb does not let a handler interrupt itself, and nothing
        // here relies on the critical section.
        unsafe {
            interruptable(|| (*core::ptr::with_exposed_provenance_mut::<Background>(address)).next_frame())
        }
    };
    // SAFETY: the handler does not use the heap, and other handlers meet it as they would the frame loop.
    let handler = unsafe { add_interrupt_handler(Interrupt::VCounter, end_frame) };
    let status = DISPLAY_STATUS.get();
    timing::interrupt_at_line(LAST_LINE);
    compiler_fence(Ordering::SeqCst);
    let result = core::hint::black_box(job());
    compiler_fence(Ordering::SeqCst);
    DISPLAY_STATUS.set(status);
    drop(handler);
    if timing::lines_used() > LATE {
        background.next_frame();
    }
    result
}

struct Background<'a> {
    sound: &'a mut Sound,
    cable: Option<&'a mut Cable>,
}

impl Background<'_> {
    /// This interrupts the job, perhaps inside the allocator. A playtest finds it by name, and checks that none of
    /// the code that it can reach uses the heap.
    #[inline(never)]
    fn next_frame(&mut self) {
        timing::halt_until_blank();
        if let Some(cable) = &mut self.cable {
            cable.pump();
        }
        self.sound.play_on();
    }
}
