//! The question that keeps a new game from replacing one unseen.

use alloc::boxed::Box;
use alloc::format;

use super::mode::SoloMode;
use crate::ui::Nav;
use crate::ui::question::Question;

/// Goes to `new_game`, unless a game of this mode is waiting and the player would rather have that.
pub fn start(solo: &'static SoloMode, new_game: Nav) -> Nav {
    Nav::later(move |context| {
        let Some(waiting) = solo.describe_waiting(&context.save) else { return new_game };
        let question = Question::new(
            "game waiting",
            "A game is waiting",
            format!("{waiting}\nYour wins are safe either way."),
        )
        .action("Carry on with it", move |_| solo.continue_game())
        .action("Give it up and start", move |context| {
            context.save.discard_game(solo.id);
            new_game
        });
        Nav::NextFrame(Box::new(question.ask()))
    })
}
