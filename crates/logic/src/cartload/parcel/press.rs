use serde::{Deserialize, Serialize};

use crate::cartload::Input;
use crate::keys::Keys;

/// One tap of a button. Proofs, saves and replays are lists of them, so the order of the variants must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Press {
    /// A quarter turn.
    Clockwise,
    /// A quarter turn the other way.
    Anticlockwise,
    /// By one column.
    Left,
    /// By one column.
    Right,
    /// Down by one row. It never settles the figure.
    Lower,
    /// All the way down, where the figure settles.
    Drop,
}

impl Press {
    /// In the order in which those of one frame are taken.
    pub const ALL: [Self; 6] =
        [Self::Clockwise, Self::Anticlockwise, Self::Left, Self::Right, Self::Lower, Self::Drop];

    /// With the usual buttons.
    pub fn button(self) -> Keys {
        match self {
            Self::Clockwise => Keys::A,
            Self::Anticlockwise => Keys::B,
            Self::Left => Keys::LEFT,
            Self::Right => Keys::RIGHT,
            Self::Lower => Keys::DOWN,
            Self::Drop => Keys::UP,
        }
    }

    /// The frame in which its button goes down.
    pub fn input(self) -> Input {
        let nothing = Input::default();
        match self {
            Self::Clockwise => Input { turn: 1, ..nothing },
            Self::Anticlockwise => Input { turn: -1, ..nothing },
            Self::Left => Input { shift: -1, ..nothing },
            Self::Right => Input { shift: 1, ..nothing },
            Self::Lower => Input { soft_drop: true, ..nothing },
            Self::Drop => Input { hard_drop: true, ..nothing },
        }
    }

    pub(super) fn is_in(self, input: Input) -> bool {
        match self {
            Self::Clockwise => input.turn > 0,
            Self::Anticlockwise => input.turn < 0,
            Self::Left => input.shift < 0,
            Self::Right => input.shift > 0,
            Self::Lower => input.soft_drop,
            Self::Drop => input.hard_drop,
        }
    }
}
