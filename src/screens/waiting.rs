//! The question that keeps a new game from replacing one unseen.

use alloc::format;

use super::mode::SoloMode;
use crate::ui::Nav;
use crate::ui::question::Question;

/// Goes to `new_game`, unless a game of this mode is waiting and the player would rather have that.
pub fn start(solo: &'static SoloMode, new_game: Nav) -> Nav {
    Nav::later(move |context| {
        if !context.save.is_waiting(solo.id) {
            return new_game;
        }
        Question::new(
            "game waiting",
            "A game is waiting",
            format!("{}\nA new game would replace it.", (solo.describe)(&context.save).unwrap_or_default()),
        )
        .action("Carry on with it", move |_| (solo.continue_game)())
        .action("Start the new game", move |context| {
            context.save.forget_game(solo.id);
            new_game
        })
        .ask()
    })
}
