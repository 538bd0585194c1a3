//! Spreads a long call that cannot be taken in steps, such as one into a library, over several frames.

use core::sync::atomic::{Ordering, compiler_fence};

use agb::external::critical_section::CriticalSection;
use agb::interrupt::{Interrupt, add_interrupt_handler, interruptable};

use super::beam::{self, DISPLAY_STATUS};

/// As the screen counts lines. The rest of each frame is spent halted, to spare the battery.
const LAST_LINE: u16 = (beam::line_at_percent(60) - beam::BLANK_LINES) as u16;
/// A job that ends later than this leaves too little of the frame to its caller, who then gets a fresh one.
const LATE: u32 = beam::line_at_percent(25);

/// Runs `job` in the first part of as many frames as it takes, and `each_frame` as each new one starts.
///
/// `each_frame` interrupts `job`, so at most one of them may use the heap.
pub fn run<T, F: FnMut()>(mut each_frame: F, job: impl FnOnce() -> T) -> T {
    let address = (&raw mut each_frame).expose_provenance();
    // A plain function, because agb takes no handler that borrows.
    let call: fn(usize) = |address| {
        // SAFETY: `each_frame` outlives the handler, and agb does not let a handler interrupt itself.
        unsafe { (*core::ptr::with_exposed_provenance_mut::<F>(address))() }
    };
    // SAFETY: the handler has the heap to itself, and other handlers meet it as they would the frame loop.
    let handler = unsafe { add_interrupt_handler(Interrupt::VCounter, ending_frames(call, address)) };
    let status = DISPLAY_STATUS.get();
    beam::interrupt_at_line(LAST_LINE);
    compiler_fence(Ordering::SeqCst);
    let result = core::hint::black_box(job());
    compiler_fence(Ordering::SeqCst);
    DISPLAY_STATUS.set(status);
    drop(handler);
    if beam::lines_used() > LATE {
        beam::halt_until_blank();
        each_frame();
    }
    result
}

fn ending_frames(call: fn(usize), address: usize) -> impl Fn(CriticalSection) {
    move |_| {
        // SAFETY: nothing here relies on the critical section.
        unsafe {
            interruptable(|| {
                beam::halt_until_blank();
                call(address);
            });
        }
    }
}
