use serde::{Deserialize, Serialize};

use super::{Depth, Mode};

/// What a solo game of falling figures is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Delivery, Endless or Rush, in which every row scores the same.
    Plain(Mode),
    /// The most points in three minutes, by a [`Market`](super::Market)'s prices.
    MarketDay,
    /// The least time to cart off all the rubble.
    DigOut(Depth),
}

impl Goal {
    /// In the order in which they are offered.
    pub const ALL: [Self; 6] = [
        Self::Plain(Mode::Delivery),
        Self::Plain(Mode::Endless),
        Self::Plain(Mode::Rush),
        Self::MarketDay,
        Self::DigOut(Depth::Shallow),
        Self::DigOut(Depth::Deep),
    ];

    /// That of the game inside it.
    pub fn mode(self) -> Mode {
        if let Self::Plain(mode) = self { mode } else { Mode::Endless }
    }

    /// Whether the least time is the best result.
    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Plain(Mode::Rush) | Self::DigOut(_))
    }
}
