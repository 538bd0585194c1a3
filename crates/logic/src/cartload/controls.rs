//! From buttons to what the figure is asked to do.

use super::{Game, Phase};
use crate::keys::{Axis, KeyMap, Keys, Pad, Repeat};

/// For Left and Right. It is quicker than a menu's.
pub const DEFAULT_REPEAT: Repeat = Repeat { delay: 11, interval: 3 };

/// One frame's wishes, from a player or from anything that stands in for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// -1, 0 or 1 columns to the right.
    pub shift: i8,
    /// -1, 0 or 1 quarters clockwise.
    pub turn: i8,
    /// The figure falls faster for as long as this is held.
    pub soft_drop: bool,
    /// The figure falls all the way, and settles.
    pub hard_drop: bool,
    /// Changes the figure for the one that was set aside, once for each that settles.
    pub set_aside: bool,
}

impl Input {
    /// From a pad that has the usual buttons. A person's go through [`Self::from_thumbs`].
    pub fn read(pad: &Pad, repeat: Repeat) -> Self {
        Self {
            shift: pad.step(Axis::ACROSS, repeat) as i8,
            turn: i8::from(pad.pressed(Keys::A)) - i8::from(pad.pressed(Keys::B)),
            soft_drop: pad.held(Keys::DOWN),
            hard_drop: pad.pressed(Keys::UP),
            set_aside: pad.pressed(Keys::L | Keys::R),
        }
    }

    /// What a person means by the console's own `pad`. It is for a [`Guard`](super::Guard) to pass on.
    pub fn from_thumbs(pad: &Pad, key_map: &KeyMap, repeat: Repeat, game: &Game) -> Self {
        Self::from_thumbs_in(pad, key_map, repeat, game.into())
    }

    /// The same for any game in a cart.
    pub fn from_thumbs_in(pad: &Pad, key_map: &KeyMap, repeat: Repeat, phase: Phase) -> Self {
        let jobs = key_map.apply(pad);
        let mut input = Self::read(&jobs, repeat);
        input.hard_drop = input.hard_drop && !pad.held(beside(key_map.button_for(Keys::UP)));
        // A button that is still repeating for the last figure asks nothing of the next.
        if phase == Phase::Waiting && !jobs.pressed(Keys::LEFT | Keys::RIGHT) {
            input.shift = 0;
        }
        input
    }
}

/// The buttons from which a thumb can roll onto this one.
fn beside(button: Keys) -> Keys {
    match button {
        Keys::UP | Keys::DOWN => Keys::LEFT | Keys::RIGHT,
        Keys::LEFT | Keys::RIGHT => Keys::UP | Keys::DOWN,
        _ => Keys::empty(),
    }
}
