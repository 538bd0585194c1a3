//! How many pieces a shot earns to throw.

use crate::bough::Harvest;

/// What in a shot earns pieces to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A piece for each that falls.
    Windfall,
    /// A piece for each that is picked past [`Attack::SMALL_PICK`].
    LargePick,
    /// One piece, for a hit off a trunk.
    BankShot,
    /// One or two pieces, by [`Attack::STREAKS`].
    Streak,
    /// Always [`Attack::GIFT`] pieces.
    Gift,
    /// Always [`Attack::EMPTIED_BOARD`] pieces.
    EmptiedBoard,
}

impl Cause {
    /// From the most common to the rarest.
    pub const ALL: [Self; 6] =
        [Self::Windfall, Self::LargePick, Self::BankShot, Self::Streak, Self::Gift, Self::EmptiedBoard];
}

/// The pieces that one shot has earned, by their [`Cause`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack([u8; Cause::ALL.len()]);

impl Attack {
    /// A fruit's pick earns a piece for each one past this many.
    pub const SMALL_PICK: usize = 4;
    /// A hit earns a piece from this one of a streak on, and two from the second.
    pub const STREAKS: [u8; 2] = [3, 5];
    /// For a gift that hits, however much it takes.
    pub const GIFT: u8 = 4;
    /// For a shot that leaves no fruit.
    pub const EMPTIED_BOARD: u8 = 8;

    /// All that counts by the Plain rules.
    pub fn of_windfall(harvest: &Harvest) -> Self {
        Self::default().with(Cause::Windfall, harvest.windfall.len() as u8)
    }

    /// The `streak` includes this shot.
    pub fn of(harvest: &Harvest, is_gift: bool, bounced: bool, streak: u8, has_emptied: bool) -> Self {
        if harvest.is_miss() {
            return Self::default();
        }
        let attack = Self::of_windfall(harvest)
            .with(Cause::BankShot, bounced.into())
            .with(Cause::Streak, Self::STREAKS.iter().map(|&length| u8::from(streak >= length)).sum())
            .with(Cause::EmptiedBoard, if has_emptied { Self::EMPTIED_BOARD } else { 0 });
        if is_gift {
            attack.with(Cause::Gift, Self::GIFT)
        } else {
            attack.with(Cause::LargePick, harvest.picked.len().saturating_sub(Self::SMALL_PICK) as u8)
        }
    }

    /// Those that are owed to one cause.
    pub fn pieces(&self, cause: Cause) -> usize {
        self.0[cause as usize].into()
    }

    /// Before any have cancelled pieces that wait.
    pub fn total(&self) -> usize {
        self.0.iter().map(|&pieces| usize::from(pieces)).sum()
    }

    /// The cause that has earned the most, or the rarer of two.
    pub fn main_cause(&self) -> Option<Cause> {
        Cause::ALL.into_iter().filter(|&cause| self.pieces(cause) > 0).max_by_key(|&cause| self.pieces(cause))
    }

    fn with(mut self, cause: Cause, pieces: u8) -> Self {
        self.0[cause as usize] = pieces;
        self
    }
}
