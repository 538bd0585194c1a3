//! The Workshop: a shelf of the player's own rounds, the editor that makes them, and their share codes.

mod editor;
mod lesson;
mod list;
mod lists;
mod notes;
mod painter;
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

use logic::bough::Rule;
use logic::editor::Editor;

use crate::ui::Nav;

pub fn open() -> Nav {
    Nav::scene(shelf::Shelf::new)
}

fn describe_rule(rule: &Rule) -> String {
    match rule {
        Rule::Sag(1) => "Sags at each miss".into(),
        Rule::Sag(misses) => format!("Sags after {misses} misses"),
        Rule::Shots(shots) if shots.len() == 1 => "A riddle of 1 shot".into(),
        Rule::Shots(shots) => format!("A riddle of {} shots", shots.len()),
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
