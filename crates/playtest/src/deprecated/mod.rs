//! Items of release 0.1.0 that have been replaced, and still work.

#![allow(deprecated)]

mod format_1;

pub(crate) use format_1::downgraded;

use crate::{Player, Values};

/// Declares the places in [`crate::Report::figures`], in modules that those of the same names re-export.
macro_rules! places {
    ($($module:ident { $($name:ident: $kind:ty = $value:expr),* })*) => {$(
        pub mod $module {$(
            /// A place in [`crate::Report::figures`], or a value that is found there.
            #[deprecated = "ask `Report::value` by name"]
            pub const $name: $kind = $value;
        )*}
    )*};
}

places! {
    root { ROW: usize = 0 }
    games { HAS_CONTINUE: usize = 1, ACORNS: usize = 1, PAGES: usize = 1 }
    bough { AIM: usize = 0, SHOTS: usize = 1, SCORE: usize = 2 }
    cartload { FRAMES: usize = 0, SCORE: usize = 1, SEED: usize = 2 }
    link { SIDE: usize = 1 }
    press {
        CURSOR: usize = 0, FRUIT: usize = 1, SCORE: usize = 2, STATE: usize = 3,
        BUSY: i32 = 1, HINT_GIVEN: i32 = 2, NO_HINT_KNOWN: i32 = 3
    }
    records { PAGE: usize = 0, DIALS: usize = 1 }
    replays { SCORE: usize = 2, IS_OVER: usize = 3 }
    rivals {
        STEPS: usize = 0, WINS: std::ops::Range<usize> = 1..3, SEED: usize = 3, RIVAL: usize = 1,
        BEATEN: usize = 2
    }
    sharing { LETTER: usize = 0, CARET: usize = 1, LENGTH: usize = 2 }
    workshop { PIECES: usize = 2, LOOSE: usize = 3 }
}

/// A screen's named values, packed into [`crate::Report::figures`].
pub(crate) fn figures(screen: &str, values: &Values) -> [i32; 4] {
    let value = |name| values.get(name).unwrap_or(0);
    let any = |names: &[&str]| names.iter().find_map(|name| values.get(name)).unwrap_or(0);
    let bytes = |names: &[&'static str]| names.iter().fold(0, |all, name| all << 8 | value(name));
    match screen {
        "bough" => {
            [value("aim"), value("shots"), value("score"), any(&["hints", "frames"]) << 1 | value("busy")]
        }
        "cartload" => [value("frames"), value("score"), value("seed"), 1 - value("busy")],
        "press" => {
            let state = ["busy", "hint given", "no hint known"].iter().position(|name| value(name) == 1);
            [bytes(&["column", "row"]), value("fruit"), value("score"), state.map_or(0, |at| at as i32 + 1)]
        }
        "records" => {
            let initials = bytes(&["initial 1", "initial 2", "initial 3"]);
            [value("page"), bytes(&["first dial", "second dial"]), value("score"), initials]
        }
        "bout" => ["steps", "wins of side 0", "wins of side 1", "seed"].map(value),
        "lobby" => [value("row"), values.get("side").unwrap_or(-1), 0, 0],
        _ if values.get("over").is_some() => ["paused", "fast", "score", "over"].map(value),
        _ if values.get("letter").is_some() => ["letter", "caret", "length", "columns"].map(value),
        _ => [
            any(&["row", "page", "round", "shot", "caret"]),
            any(&["has continue", "acorns", "pages", "asking", "rival", "column", "shots", "initial 1"]),
            any(&["beaten", "pieces", "initial 2"]),
            any(&["loose", "initial 3"]),
        ],
    }
}

impl Player {
    /// The number that a mode of Bough adds to its report.
    #[deprecated = "ask for the value `frames` in Overgrowth, and `hints` in a riddle"]
    pub fn mode_figure(&self) -> i32 {
        self.report().figures[3] >> 1
    }
}
