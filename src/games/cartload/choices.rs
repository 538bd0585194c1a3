//! What there is to choose before a game.

use logic::cartload::Mode;
use logic::level::Level;

use crate::levels::{self, FIGURE_SETS};
use crate::ui::Context;

pub const MODES: [Mode; 3] = [Mode::Delivery, Mode::Endless, Mode::Rush];

/// The figure set that was last chosen.
pub fn chosen_set(context: &Context) -> Level {
    levels::at(&FIGURE_SETS, context.save.choices.figure_set.into())
}

pub fn mode_name(mode: Mode) -> &'static str {
    ["Delivery", "Endless", "Rush"][mode as usize]
}
