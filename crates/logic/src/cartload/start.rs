use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{FigureSet, Game, Mode};

/// What a player chooses before a game, besides its mode and set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The game stays at this level until it has earned a higher one.
    pub level: u8,
    /// The seed of a numbered deal. Without one, the deal is left to chance.
    pub deal: Option<u16>,
}

impl Start {
    /// Those at which a game may begin.
    pub const LEVELS: RangeInclusive<u8> = 1..=15;
    /// The numbers that the console offers.
    pub const DEALS: RangeInclusive<u16> = 1..=9999;

    /// Whether both are in their ranges.
    pub fn is_valid(self) -> bool {
        Self::LEVELS.contains(&self.level) && self.deal.is_none_or(|deal| Self::DEALS.contains(&deal))
    }

    /// The highest level at which a game can begin. A Delivery has none above its set's last.
    pub fn highest_level(mode: Mode, set: &FigureSet) -> u8 {
        let highest = *Self::LEVELS.end();
        if mode == Mode::Delivery { highest.min(set.levels) } else { highest }
    }

    /// A game comes back from a save at the level that it has earned, so this follows a restoring too.
    pub(crate) fn apply(self, game: &mut Game, set: &FigureSet) {
        game.raise_level_to(self.level.min(Self::highest_level(game.mode(), set)).into());
    }
}

impl Default for Start {
    fn default() -> Self {
        Self { level: 1, deal: None }
    }
}
