//! The Workshop: a shelf of the player's own rounds, the editor that makes them, and their share codes.

mod editor;
mod lesson;
mod picture;
mod sharing;
mod shelf;
mod shots;
mod slots;
mod tools;

use alloc::format;
use alloc::rc::Rc;
use alloc::string::String;
use core::cell::RefCell;

use logic::bough::{Round, Rule};
use logic::editor::Editor;

use super::modes::try_out;
use crate::ui::Nav;
use crate::ui::panels::INK;

pub fn open() -> Nav {
    Nav::scene(shelf::Shelf::new)
}

/// Plays a round. A win puts it in its slot as cleared.
fn play(round: Round, slot: usize) -> Nav {
    let caption = fitted(&round.name, 116);
    try_out(round, caption, slot, slots::keep_cleared)
}

/// As much of a name as fits in so many pixels.
fn fitted(name: &str, width: i32) -> String {
    let mut name = String::from(name);
    while INK.width(&name) > width {
        name.pop();
    }
    name
}

fn describe_rule(rule: &Rule) -> String {
    match rule {
        Rule::Sag(1) => "Sags at each miss".into(),
        Rule::Sag(misses) => format!("Sags after {misses} misses"),
        Rule::Shots(shots) if shots.len() == 1 => "A riddle of 1 shot".into(),
        Rule::Shots(shots) => format!("A riddle of {} shots", shots.len()),
    }
}

/// The dialogs in front of the scene work on its editor too.
type SharedEditor = Rc<RefCell<Editor>>;
