//! What the player is told when something is wrong with the save.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::replace;

use logic::profile::{Profile, RecordKind};

use crate::ui::question::Question;
use crate::ui::{Answer, Context, Dismissed, Nav};

/// What has been said since power-on, so that a trouble which lasts is told once.
#[derive(Default)]
pub struct Notices {
    /// Found at start-up, and not told yet.
    has_impossible_game: bool,
    told_of_newer: bool,
    told_of_failed_writes: bool,
    told_of_replays: bool,
}

impl Notices {
    pub fn new(has_impossible_game: bool) -> Self {
        Self { has_impossible_game, ..Self::default() }
    }

    /// The next thing to say, if there is one.
    pub fn next(&mut self, context: &mut Context) -> Option<Nav> {
        if replace(&mut self.has_impossible_game, false) {
            return Some(impossible_game(&Dismissed));
        }
        context.save.has_troubles().then(|| self.question(&mut context.save))?.map(Question::ask)
    }

    fn question(&mut self, save: &mut Profile) -> Option<Question> {
        let troubles = save.troubles();
        if !troubles.newer.is_empty() && !replace(&mut self.told_of_newer, true) {
            let text = format!(
                "A later Boughfall has saved\n{}.\nThis one cannot read or add to that.",
                list(&troubles.newer)
            );
            let question = Question::new("newer save", "A newer save", text).dismiss("Keep it");
            Some(question.action("Write over it", |context| {
                context.save.overwrite_newer();
                Nav::BACK
            }))
        } else if !troubles.lost.is_empty() {
            let text = format!(
                "Damage to the save has cost\n{}.\nWhatever was whole is kept.",
                list(&troubles.lost)
            );
            Some(Question::new("damaged save", "Save damaged", text).action("Go on", |context| {
                context.save.accept_losses();
                Nav::BACK
            }))
        } else if troubles.cannot_write && !replace(&mut self.told_of_failed_writes, true) {
            let text = "The save memory does not answer.\nYou can play on, but nothing is\nkept when the power goes off.";
            Some(Question::new("cannot save", "Cannot save", text).dismiss("Play on"))
        } else if !troubles.not_kept.is_empty() {
            save.accept_not_kept();
            // Once the save is full, every game may cost a replay.
            let is_old_news =
                troubles.not_kept == [RecordKind::Replay] && replace(&mut self.told_of_replays, true);
            let text = format!(
                "The save had no room to keep\n{}.\nEverything else is safe.",
                list(&troubles.not_kept)
            );
            (!is_old_news).then(|| Question::new("save full", "Save full", text).dismiss("Go on"))
        } else {
            None
        }
    }
}

/// For a suspended game to which no play leads.
pub fn impossible_game(answer: Answer) -> Nav {
    let text = "The suspended game is damaged, and\ncannot be continued.\nEverything else is safe.";
    Question::new("damaged save", "Save damaged", text).answer("Go on", answer).ask()
}

/// One to a line.
fn list(kinds: &[RecordKind]) -> String {
    let mut names: Vec<_> = kinds.iter().copied().map(name).collect();
    if names.len() > 4 {
        names.splice(3.., ["and more"]);
    }
    names.join(",\n")
}

fn name(kind: RecordKind) -> &'static str {
    match kind {
        RecordKind::Options => "your options",
        RecordKind::Choices => "your last menu choices",
        RecordKind::Progress => "your progress and acorns",
        RecordKind::Tallies => "your lifetime counts",
        RecordKind::Scores => "your best scores",
        RecordKind::WaitingGame => "a suspended game",
        RecordKind::Draft => "your Workshop draft",
        RecordKind::WorkshopRound => "a round that you made",
        RecordKind::Replay => "a replay",
        _ => "its own bookkeeping",
    }
}
