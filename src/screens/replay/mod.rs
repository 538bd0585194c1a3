//! Watching a game: a replay from the records, or the title's demonstration.

mod demonstration;
mod screen;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use logic::replay::Which;

use super::mode::SoloMode;
use crate::sounds::effects;
use crate::ui::question::Question;
use crate::ui::{Context, Nav, ScreenBuilder, builder};
pub use demonstration::Demonstration;
use screen::ReplayScreen;

/// Asks which to watch of some replays, each with its score, if there are any. It answers with a [`Which`].
pub fn offer(replays: &[(&'static Which, u32)], context: &mut Context) -> Nav {
    if replays.is_empty() {
        return Nav::Stay;
    }
    context.sound.play(effects::CONFIRM);
    let name = |which| if which == Which::Last { "Last game" } else { "Best game" };
    let kept = replays.iter().map(|&(which, score)| (name(*which), score, which));
    let text: String = kept.clone().map(|(name, score, _)| format!("{name}: {score} points\n")).collect();
    let question = Question::new("replays", "Replays", format!("From any table of this page\n{text}"));
    kept.fold(question, |question, (name, _, which)| question.answer(name, which)).dismiss("Back").ask()
}

/// Setting up its game and changing the scene take a frame each.
pub fn watch(solo: &'static SoloMode, which: Which, nav: fn(ScreenBuilder) -> Nav) -> Nav {
    Nav::AfterFade(Box::new(move |context| match context.save.replay(solo.id, which).and_then(solo.replay) {
        Some(game) => nav(builder(move |_| ReplayScreen::new(game, solo, which))),
        None => refuse(),
    }))
}

fn refuse() -> Nav {
    let text =
        "This replay was made with other\nlevels or rules, and cannot be shown.\nYour scores are safe.";
    Question::new("unfit replay", "Sorry!", text).dismiss("Go on").ask()
}
