//! Watching a game: a replay from the records, or the title's demonstration.

mod demonstration;
mod viewer;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::{format, vec};

use gba::sram::Sram;
use logic::replay::{LONGEST_TAPE, Which};
use logic::save::Solo;

use super::mode::SoloMode;
use super::results::{Outcome, Results};
use crate::ui::question::Question;
use crate::ui::{Context, Nav, ScreenBuilder, builder};
pub use demonstration::Demonstration;
use viewer::Viewer;

/// Asks which of a mode's replays to watch. It answers with a [`Which`].
pub fn offer(solo: Solo, context: &Context) -> Nav {
    let kept = [(&Which::Last, "Last game"), (&Which::Best, "Best game")]
        .into_iter()
        .filter_map(|(which, name)| Some((name, context.replays.score(solo, *which)?, which)));
    let text: String = kept.clone().map(|(name, score, _)| format!("{name}: {score} points\n")).collect();
    let question = Question::new("replays", "Replays", text);
    kept.fold(question, |question, (name, _, which)| question.answer(name, which)).dismiss("Back").ask()
}

/// Reading the tape, setting up its game and changing the scene take a frame each.
pub fn watch(solo: &'static SoloMode, which: Which, nav: fn(ScreenBuilder) -> Nav) -> Nav {
    Nav::AfterFade(Box::new(move |context| {
        let mut tape = vec![0; LONGEST_TAPE];
        let Some(length) = context.replays.read(&Sram, solo.id, which, &mut tape).map(<[u8]>::len) else {
            return refuse();
        };
        tape.truncate(length);
        Nav::AfterFade(Box::new(move |_| match (solo.replay)(&tape) {
            Some(show) => nav(builder(move |_| Viewer::new(show, solo, which))),
            None => refuse(),
        }))
    }))
}

fn refuse() -> Nav {
    let text =
        "This replay was made with other\nlevels or rules, and cannot be shown.\nYour scores are safe.";
    Question::new("unfit replay", "Sorry!", text).dismiss("Go on").ask()
}

/// A game's results, which say so if it was too long for its replay to be kept.
pub fn open_results(mut outcome: Outcome) -> Nav {
    Nav::later(move |context| {
        if context.tape.bytes().is_none() {
            outcome.figures.push(("Replay", "Too long".into()));
        }
        Results::open(outcome)
    })
}
