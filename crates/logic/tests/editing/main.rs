//! The Workshop's editor with twists, redo, and its pairs of buttons.

mod history;
mod rig;
mod shortcuts;

use boughfall_logic::editor::{Editor, blank_round};

fn editor() -> Editor {
    Editor::new(blank_round("Test"))
}
