//! The levels of `levels/`, as the build script compiled them. Market is the first figure set.

use alloc::format;
use alloc::string::String;

use logic::campaign::{Campaign, RoundOutline};
use logic::level::{Level, LevelId, LevelList, StoredLevel};

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// What a list needs of a figure set. Unpacking every set would take more than a frame.
pub struct Outline {
    pub name: &'static str,
    pub columns: u8,
    pub rows: u8,
}

/// A saved choice may come from a ROM with a longer list, so the index wraps.
pub fn at(list: LevelList, index: usize) -> Level {
    Level::at(list, index % list.len()).expect("the index is within the list")
}

/// A round of [`SEASONS`] on two lines: its place in the year, and its name.
pub fn describe_round(round: Level) -> String {
    format!("{}\n{}", YEAR.place_of(round), YEAR.outline(round).name)
}

/// All the sets as they are stored, for telling whether two cartridges have the same.
pub fn figure_set_bytes() -> impl Iterator<Item = u8> {
    FIGURE_SETS.iter().flat_map(|set| set.bytes.iter().copied())
}
