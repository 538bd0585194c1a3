//! What the ROM tells of itself. The layout mirrors the ROM's own `report.rs`.

use std::collections::BTreeMap;

use crate::{Emulator, deprecated};

pub const SYMBOL: &str = "PLAYTEST_REPORT";

/// Until the ROM has started, its memory may hold any rubbish.
const LONGEST_NAME: u32 = 32;
const MOST_VALUES: u32 = 12;

/// The state of the top screen at the end of a frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The name of the top screen.
    pub screen: String,
    /// No fade or countdown is under way, the next press would count, and all that was painted is shown.
    pub at_rest: bool,
    /// The line of the frame, from the start of the vertical blank, by which the picture was handed over.
    pub picture_line: u32,
    /// Each screen has its own.
    pub values: Values,
    /// The values, in the places that release 0.1.0 gave them.
    #[deprecated = "ask `Report::value` by name"]
    pub figures: [i32; 4],
    /// The screen takes no press until the buttons have rested.
    pub awaits_rest: bool,
}

/// The numbers that a screen reports, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Values(BTreeMap<String, i32>);

impl Values {
    /// Nothing if the screen reports no such value, where [`Report::value`] would panic.
    pub fn get(&self, name: &str) -> Option<i32> {
        self.0.get(name).copied()
    }
}

impl Report {
    /// # Panics
    /// If the screen reports no value of that name.
    #[track_caller]
    pub fn value(&self, name: &str) -> i32 {
        let Self { screen, values, .. } = self;
        let Some(value) = values.get(name) else {
            panic!("the screen {screen:?} reports no {name:?}, only {:?}", values.0.keys());
        };
        value
    }

    /// For a [`Self::value`] that is a yes or a no.
    #[track_caller]
    pub fn is(&self, name: &str) -> bool {
        self.value(name) != 0
    }

    #[expect(deprecated, reason = "`figures` is still filled in")]
    pub(crate) fn read(emulator: &Emulator, address: u32) -> Self {
        let word = |index: u32| emulator.read_u32(address + 4 * index);
        let name = |index: u32| {
            let bytes = emulator.read_bytes(word(index), word(index + 1).min(LONGEST_NAME) as usize);
            String::from_utf8_lossy(&bytes).into_owned()
        };
        let entries = (5..).step_by(3).take(word(4).min(MOST_VALUES) as usize);
        let values = Values(entries.map(|at| (name(at), word(at + 2).cast_signed())).collect());
        let (screen, [at_rest, awaits_rest, ..]) = (name(0), word(3).to_le_bytes());
        Self {
            figures: deprecated::figures(&screen, &values),
            screen,
            at_rest: at_rest == 1,
            picture_line: word(2),
            values,
            awaits_rest: awaits_rest == 1,
        }
    }
}
