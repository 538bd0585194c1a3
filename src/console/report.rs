//! A few words at a known symbol, from which the playtests learn what the ROM is doing. Nothing here reads them.

/// The layout is mirrored in `crates/playtest/src/report.rs`.
#[repr(C)]
pub struct Report {
    pub screen_name: *const u8,
    pub screen_name_length: usize,
    /// One while the screen takes input and all that it painted is shown.
    pub at_rest: u32,
    /// The line of the frame by which the picture was handed over.
    pub picture_line: u32,
    /// Whatever the screen has to tell.
    pub figures: [i32; 4],
    /// One while the screen takes no press until the buttons have rested.
    pub awaits_rest: u32,
}

#[unsafe(no_mangle)]
static mut PLAYTEST_REPORT: core::mem::MaybeUninit<Report> = core::mem::MaybeUninit::zeroed();

pub fn publish(report: Report) {
    // SAFETY: this is the only code that touches it.
    unsafe { (&raw mut PLAYTEST_REPORT).cast::<Report>().write_volatile(report) }
}
