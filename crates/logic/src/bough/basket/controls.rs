//! What the sling is asked to do, and what it did, with the gift's button added.

use serde::{Deserialize, Serialize};

use crate::bough::{Aim, AimSpeed, Input, Move, Steered};
use crate::keys::{KeyMap, Keys, Pad, Repeat};

/// One frame's wishes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// All that a game without a basket takes.
    pub sling: Input,
    /// Puts the gift into the sling, or back.
    pub gift: bool,
}

impl Controls {
    /// The gift's button alone.
    pub const GIFT: Self =
        Self { sling: Input { turn: 0, centre: false, swap: false, shoot: false }, gift: true };

    /// From the pad as it is, before the player's own `map` has been applied.
    pub fn read(pad: &Pad, map: &KeyMap, speed: AimSpeed, repeat: Repeat) -> Self {
        let button = map.button_for(Keys::DOWN);
        // A thumb that rolls on the pad must not spend a gift.
        let has_rolled = (Keys::UP | Keys::DOWN).contains(button) && pad.held(Keys::LEFT | Keys::RIGHT);
        Self { sling: Input::read(&map.apply(pad), speed, repeat), gift: pad.pressed(button) && !has_rolled }
    }
}

impl From<Input> for Controls {
    fn from(sling: Input) -> Self {
        Self { sling, gift: false }
    }
}

/// What came of a frame's [`Controls`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handling {
    /// All that a game without a basket tells.
    pub sling: Steered,
    /// The gift went into the sling, or back.
    pub moved_gift: bool,
    /// The button was pressed while the basket had no gift.
    pub lacks_gift: bool,
}

impl From<Steered> for Handling {
    fn from(sling: Steered) -> Self {
        Self { sling, ..Self::default() }
    }
}

/// A whole turn: a [`Move`] that may shoot the gift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// The two fruit in hand change places first.
    pub swap: bool,
    /// The gift is shot, and the loaded fruit stays.
    pub gift: bool,
    /// Where the sling points as the shot leaves.
    pub aim: Aim,
}

impl From<Move> for Turn {
    fn from(Move { swap, aim }: Move) -> Self {
        Self { swap, gift: false, aim }
    }
}
