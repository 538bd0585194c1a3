//! The levels of `levels/`, as the build script compiled them.

use alloc::boxed::Box;

use logic::bough::Round;
use logic::bough::riddle::Riddle;
use logic::cartload::FigureSet;

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

pub const SEASON_ROUNDS: usize = SEASONS.len();
pub const ROUNDS_A_SEASON: usize = 30;
pub const RIDDLE_COUNT: usize = RIDDLES.len();
pub const FIGURE_SETS: usize = SETS.len();

/// What a list needs of a figure set. Unpacking every set would take more than a frame.
pub struct Outline {
    pub name: &'static str,
    pub mark: u16,
    pub columns: u8,
    pub rows: u8,
}

pub fn season_round(index: usize) -> Round {
    postcard::from_bytes(SEASONS[index]).expect("the build stored a round here")
}

pub fn riddle(index: usize) -> Riddle {
    postcard::from_bytes(RIDDLES[index]).expect("the build stored a riddle here")
}

/// Market is the first, and the rest follow by name.
pub fn figure_set(index: usize) -> Box<FigureSet> {
    Box::new(postcard::from_bytes(SETS[index]).expect("the build stored a figure set here"))
}

/// All the sets as they are stored, for telling whether two cartridges have the same.
pub fn figure_set_bytes() -> impl Iterator<Item = u8> {
    SETS.iter().flat_map(|set| set.iter().copied())
}

/// The set with this mark, if this ROM has it.
pub fn marked_figure_set(mark: u16) -> Option<Box<FigureSet>> {
    SET_OUTLINES.iter().position(|set| set.mark == mark).map(figure_set)
}

/// What a save is checked against.
pub struct Cartridge;

impl logic::save::Levels for Cartridge {
    fn rounds(&self) -> usize {
        SEASON_ROUNDS
    }

    fn can_continue_riddle(&self, game: &logic::save::RiddleInHand) -> bool {
        usize::from(game.riddle) < RIDDLE_COUNT && game.fits(&riddle(game.riddle.into()).round)
    }

    fn can_continue(&self, game: &logic::cartload::Suspended) -> bool {
        marked_figure_set(game.set).is_some_and(|set| game.restore(&set).is_some())
    }
}
