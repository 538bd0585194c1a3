//! All that tells one rival's Side by side from another's.

use crate::rivals::Rival;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// Frames from a figure's arrival to the first press, give or take a quarter.
    pub reaction: u8,
    /// Frames from one press to the next.
    pub press_gap: u8,
    /// Frames for which it looks at a figure that is in place, before it drops it.
    pub hesitation: u8,
    /// Of a thousand figures, those that go one column astray.
    pub slips: u8,
    /// Of a hundred figures, those that it turns there and back for fun.
    pub twirls: u8,
    /// It sets a figure aside if the other's best place is cheaper by more than this.
    pub aside_margin: Option<i16>,
    /// How much it dislikes carting off a single row, while the load is low.
    pub greed: i16,
}

impl Habits {
    /// The yardstick for the ladder: a figure about every two seconds, and a slip now and then.
    pub const SIMPLE: Self = Self {
        reaction: 30,
        press_gap: 8,
        hesitation: 60,
        slips: 30,
        twirls: 0,
        aside_margin: None,
        greed: 0,
    };

    pub const fn of(rival: Rival) -> Self {
        let (reaction, press_gap, hesitation, slips, twirls, aside_margin, greed) = match rival {
            Rival::Burr => (80, 26, 110, 32, 0, None, 0),
            Rival::Tansy => (16, 6, 24, 40, 0, None, 0),
            Rival::Sixpence => (26, 8, 44, 45, 40, Some(-20), 0),
            Rival::Loam => (19, 7, 27, 10, 0, Some(0), 100),
            Rival::Vesper => (12, 5, 12, 3, 0, Some(0), 60),
        };
        Self { reaction, press_gap, hesitation, slips, twirls, aside_margin, greed }
    }
}
