//! Watching a game: a replay from the records, or the title's demonstration.

mod demonstration;
mod screen;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use logic::clock::Time;
use logic::level::Level;
use logic::profile::Replay;
use logic::replay::Which;

use super::mode::{ReplayView, SoloMode};
use crate::sounds::effects;
use crate::ui::question::Question;
use crate::ui::{Context, Nav, ScreenBuilder, builder};
pub use demonstration::Demonstration;
use screen::ReplayScreen;

/// Where a game that is watched comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Kept(&'static SoloMode, Which),
    /// A level, and what plays its proof.
    Proof(Level, fn(Level) -> Option<Box<dyn ReplayView>>),
}

/// Asks which of a mode's replays to watch, if it has any. It answers with a [`Which`].
pub fn offer(solo: &SoloMode, context: &mut Context) -> Nav {
    let kept = [("Last game", &Which::Last), ("Best game", &Which::Best)];
    let kept = kept
        .into_iter()
        .filter_map(|(name, which)| Some((name, context.save.replay(solo.id, *which)?, which)));
    let line = |(name, replay, _): (_, &Replay, _)| match solo.is_race {
        true => format!("{name}: {}\n", Time(replay.frames)),
        false => format!("{name}: {} points\n", replay.score),
    };
    let text: String = kept.clone().map(line).collect();
    if text.is_empty() {
        return Nav::Stay;
    }
    context.sound.play(effects::CONFIRM);
    let question = Question::new("replays", "Replays", format!("Of all games in this mode\n{text}"));
    kept.fold(question, |question, (name, _, which)| question.answer(name, which)).dismiss("Back").ask()
}

/// Setting up its game and changing the scene take a frame each.
pub fn watch(source: Source, nav: fn(ScreenBuilder) -> Nav) -> Nav {
    Nav::AfterFade(Box::new(move |context| {
        let game = match source {
            Source::Kept(solo, which) => context.save.replay(solo.id, which).and_then(solo.replay),
            Source::Proof(level, open) => open(level),
        };
        game.map_or_else(refuse, |game| nav(builder(move |_| ReplayScreen::new(game, source))))
    }))
}

fn refuse() -> Nav {
    let text =
        "This replay was made with other\nlevels or rules, and cannot be shown.\nYour scores are safe.";
    Question::new("unfit replay", "Sorry!", text).dismiss("Go on").ask()
}
