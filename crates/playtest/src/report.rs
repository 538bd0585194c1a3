//! What the ROM tells of itself. The layout mirrors `src/console/report.rs`.

use crate::Emulator;

pub const SYMBOL: &str = "PLAYTEST_REPORT";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The name of the top screen.
    pub screen: String,
    /// No fade or countdown is under way, the next press would count, and all that was painted is shown.
    pub at_rest: bool,
    /// The line of the frame, from the start of the vertical blank, by which the picture was handed over.
    pub picture_line: u32,
    /// Each screen has its own.
    pub figures: [i32; 4],
    /// The screen takes no press until the buttons have rested.
    pub awaits_rest: bool,
}

impl Report {
    pub(crate) fn read(emulator: &Emulator, address: u32) -> Self {
        let word = |index: usize| emulator.read_u32(address + 4 * index as u32);
        Self {
            screen: String::from_utf8_lossy(&emulator.read_bytes(word(0), word(1).min(32) as usize))
                .into_owned(),
            at_rest: word(2) == 1,
            picture_line: word(3),
            figures: std::array::from_fn(|index| word(4 + index) as i32),
            awaits_rest: word(8) == 1,
        }
    }
}
