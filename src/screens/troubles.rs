//! What the player is told when something is wrong with the save. Each is said once.

use alloc::format;
use alloc::vec::Vec;

use logic::save::{Slot, SlotSet};

use crate::ui::question::Question;
use crate::ui::{Context, Nav};

#[derive(Default)]
pub struct Told {
    of_losses: bool,
    of_newer: bool,
    of_failed_writes: bool,
}

impl Told {
    /// The next thing to say, if there is one.
    pub fn news(&mut self, context: &mut Context) -> Option<Nav> {
        let troubles = context.save.troubles();
        let is_news = |told: &mut bool, is_so: bool| is_so && !core::mem::replace(told, true);
        let question = if is_news(&mut self.of_newer, !troubles.newer.is_empty()) {
            let text = format!(
                "A later Boughfall has saved\n{}.\nThis one cannot read or add to that.",
                list(troubles.newer)
            );
            Question::new("newer save", "A newer save", text).dismiss("Keep it").action(
                "Write over it",
                |context| {
                    context.save.overwrite_newer();
                    Nav::BACK
                },
            )
        } else if is_news(&mut self.of_losses, !troubles.lost.is_empty()) {
            let text =
                format!("Damage to the save has cost\n{}.\nWhatever was whole is kept.", list(troubles.lost));
            Question::new("damaged save", "Save damaged", text).action("Go on", |context| {
                context.save.accept_losses();
                Nav::BACK
            })
        } else if is_news(&mut self.of_failed_writes, troubles.cannot_write) {
            let text = "The save memory does not answer.\nYou can play on, but nothing is\nkept when the power goes off.";
            Question::new("cannot save", "Cannot save", text).dismiss("Play on")
        } else {
            return None;
        };
        Some(question.ask())
    }
}

/// For a suspended game whose fault only shows when it is played through again.
pub fn impossible_game() -> Nav {
    let text = "The suspended game is damaged, and\ncannot be continued.\nEverything else is safe.";
    Question::new("damaged save", "Save damaged", text).dismiss("Go on").ask()
}

/// One to a line.
fn list(slots: SlotSet) -> alloc::string::String {
    let mut names: Vec<_> = slots.iter().map(contents).collect();
    names.dedup();
    if names.len() > 4 {
        names.splice(3.., ["and more"]);
    }
    names.join(",\n")
}

fn contents(slot: Slot) -> &'static str {
    match slot {
        Slot::Ledger => "its own bookkeeping",
        Slot::Options => "your options",
        Slot::Choices => "your last menu choices",
        Slot::Journey => "your progress and acorns",
        Slot::Tallies => "your lifetime counts",
        Slot::Records => "your best scores",
        Slot::PressRecords => "your Cider Press scores",
        Slot::SeasonsGame
        | Slot::OvergrowthGame
        | Slot::RiddleGame
        | Slot::CartloadGame
        | Slot::PressGame => "a suspended game",
        Slot::Draft => "your Workshop draft",
        Slot::Workshop(_) => "a round that you made",
    }
}
