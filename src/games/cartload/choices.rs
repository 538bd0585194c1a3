//! What there is to choose before a game.

use alloc::boxed::Box;

use logic::cartload::{FigureSet, Mode};

use crate::levels::{self, FIGURE_SETS};
use crate::ui::Context;

pub const MODES: [Mode; 3] = [Mode::Delivery, Mode::Endless, Mode::Rush];

/// The figure set that was last chosen.
pub fn chosen_set(context: &Context) -> Box<FigureSet> {
    levels::figure_set(usize::from(context.save.choices.figure_set) % FIGURE_SETS)
}

pub fn mode_name(mode: Mode) -> &'static str {
    ["Delivery", "Endless", "Rush"][mode as usize]
}
