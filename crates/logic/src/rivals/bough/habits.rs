//! All that tells one rival's Duel from another's.

use crate::Rng;
use crate::rivals::Rival;

pub struct Habits {
    /// The frames for which it looks at a new board before it thinks, give or take half.
    pub pause: u8,
    /// It tries every `stride`th aim, up to `reach` degrees either way. Each takes a frame.
    pub reach: i32,
    pub stride: i32,
    /// Of a hundred shots, `slips` go astray, by up to `wobble` degrees.
    slips: usize,
    wobble: i32,
    /// What it gives for a piece to throw, and for a bounce. A picked fruit is worth 10.
    pub windfall: i32,
    pub bounce: i32,
    /// While it is safe, it leaves a windfall of fewer than this to grow.
    pub saves_for: usize,
    /// By how much its gift must beat its best fruit, while neither board is low.
    pub thrift: i32,
}

#[rustfmt::skip]
const PLAIN: [Habits; 5] = [
    Habits { pause: 100, reach: 50, stride: 3, slips: 4,  wobble: 3,  windfall: 0,  bounce: -15, saves_for: 0, thrift: 0 },
    Habits { pause: 4,   reach: 60, stride: 6, slips: 55, wobble: 12, windfall: 10, bounce: 0,   saves_for: 0, thrift: 0 },
    Habits { pause: 22,  reach: 72, stride: 4, slips: 16, wobble: 4,  windfall: 15, bounce: 25,  saves_for: 0, thrift: 0 },
    Habits { pause: 8,   reach: 66, stride: 4, slips: 6,  wobble: 3,  windfall: 30, bounce: -3,  saves_for: 3, thrift: 0 },
    Habits { pause: 2,   reach: 66, stride: 4, slips: 1,  wobble: 2,  windfall: 25, bounce: -3,  saves_for: 0, thrift: 0 },
];

/// Gifts and bank shots help some more than others, so some are quicker or slower than by the Plain rules, to stay on
/// their rungs.
const WITH_BASKETS: [Habits; 5] = [
    Habits { thrift: 400, ..PLAIN[0] },
    Habits { thrift: -1000, pause: 8, ..PLAIN[1] },
    Habits { thrift: 140, pause: 24, slips: 20, ..PLAIN[2] },
    Habits { thrift: 450, ..PLAIN[3] },
    Habits { thrift: 180, stride: 5, ..PLAIN[4] },
];

impl Habits {
    /// No rival's, and with no quirk. It plays both sides when the characters are measured.
    #[rustfmt::skip]
    pub const STEADY: Self =
        Self { pause: 20, reach: 66, stride: 4, slips: 8, wobble: 3, windfall: 20, bounce: -18, saves_for: 0, thrift: 40 };

    pub fn plain(rival: Rival) -> &'static Self {
        &PLAIN[rival as usize]
    }

    pub fn with_baskets(rival: Rival) -> &'static Self {
        &WITH_BASKETS[rival as usize]
    }

    /// The degrees by which the next shot is off. A rival who is pressing slips half as often.
    pub fn slip(&self, whim: &mut Rng, is_pressing: bool) -> i32 {
        if whim.below(100) < self.slips >> u32::from(is_pressing) {
            whim.between(-self.wobble, self.wobble)
        } else {
            0
        }
    }
}
