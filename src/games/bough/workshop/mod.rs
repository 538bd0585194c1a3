//! The Workshop: a shelf of the player's own rounds, the editor that makes them, and their share codes.

mod editor;
mod lesson;
mod list;
mod lists;
mod notes;
mod painter;
mod palette;
mod picture;
mod refusal;
mod sharing;
mod shelf;
mod standing;
mod tools;
mod twists;

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use core::cell::RefCell;

use logic::bough::{RoundLevel, Rule};
use logic::editor::Editor;

use crate::ui::Nav;
use crate::ui::panels::CHALK;
use crate::ui::text::counted;

pub fn open() -> Nav {
    Nav::scene(shelf::Shelf::new)
}

/// In a line of this width: its twists if it has any, and otherwise its rule.
fn describe_play(level: &RoundLevel, width: i32) -> String {
    let mut kinds = level.twists.kinds();
    let Some(first) = kinds.next() else { return describe_rule(&level.round.rule) };
    let names = kinds.fold(String::from(first.name()), |names, twist| names + ", " + twist.word());
    if CHALK.width(&names) <= width { names } else { format!("{} twists", level.twists.kinds().count()) }
}

fn describe_rule(rule: &Rule) -> String {
    match rule {
        Rule::Sag(1) => "Sags at each miss".into(),
        Rule::Sag(misses) => format!("Sags after {misses} misses"),
        Rule::Shots(shots) => format!("A riddle of {}", counted(shots.len(), "shot")),
    }
}

/// What the editor's dialogs tell it as they close.
#[derive(PartialEq, Eq)]
enum Exit {
    ToBoard,
    LeaveEditor,
}

/// The dialogs in front of the scene work on its editor too.
type SharedEditor = Rc<RefCell<Editor>>;
