//! A few words at known symbols, through which the playtests learn what the ROM is doing.
//! The layout is mirrored in `crates/playtest/src/report.rs`.

use core::mem::MaybeUninit;

const MOST_VALUES: usize = 12;

#[repr(C)]
struct Report {
    screen: Name,
    status: Status,
    value_count: usize,
    values: [NamedValue; MOST_VALUES],
}

/// Unlike a `&str`, it has a fixed layout.
#[repr(C)]
struct Name(*const u8, usize);

impl From<&'static str> for Name {
    fn from(name: &'static str) -> Self {
        Self(name.as_ptr(), name.len())
    }
}

/// What is reported of every screen.
#[repr(C)]
pub struct Status {
    /// The line of the frame by which the picture was handed over.
    pub picture_line: u32,
    /// The screen takes input, and all that it painted is shown.
    pub at_rest: bool,
    /// The screen takes no press until the buttons have rested.
    pub awaits_rest: bool,
}

#[repr(C)]
struct NamedValue(Name, i32);

#[unsafe(no_mangle)]
static mut PLAYTEST_REPORT: MaybeUninit<Report> = MaybeUninit::zeroed();

/// Only a playtest ever sets it, from outside.
#[unsafe(no_mangle)]
static mut PLAYTEST_FREEZE: u8 = 0;

const REPORT: *mut Report = (&raw mut PLAYTEST_REPORT).cast();

/// Starts this frame's report. The screen adds its own values to what this returns.
pub fn publish(screen: &'static str, status: Status) -> Values {
    // SAFETY: only this module touches the report, and no interrupt does.
    unsafe {
        (&raw mut (*REPORT).screen).write_volatile(screen.into());
        (&raw mut (*REPORT).status).write_volatile(status);
        (&raw mut (*REPORT).value_count).write_volatile(0);
    }
    Values { count: 0 }
}

/// The numbers that a screen reports, by name.
pub struct Values {
    count: usize,
}

impl Values {
    /// Takes a `bool`, or an integer of up to 32 bits.
    ///
    /// # Panics
    /// If the report is full.
    pub fn add(&mut self, name: &'static str, value: impl TryInto<i64>) -> &mut Self {
        self.push(name, value.try_into().unwrap_or_default() as i32);
        self
    }

    #[inline(always)]
    fn push(&mut self, name: &'static str, value: i32) {
        // SAFETY: as in `publish`. The index is checked.
        unsafe {
            (&raw mut (*REPORT).values[self.count]).write_volatile(NamedValue(name.into(), value));
            self.count += 1;
            (&raw mut (*REPORT).value_count).write_volatile(self.count);
        }
    }
}

/// Whether a picture test has asked that all decoration stand still, and that nothing be left to chance.
pub fn is_decoration_frozen() -> bool {
    // SAFETY: nothing in the ROM writes it.
    unsafe { (&raw const PLAYTEST_FREEZE).read_volatile() != 0 }
}
