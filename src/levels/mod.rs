//! The levels of `levels/`, as the build script compiled them, and those that have been added to the ROM since.

pub mod added;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use agb::external::once_cell::sync::Lazy;
use logic::campaign::{Campaign, RoundOutline};
use logic::level::{Level, LevelId, LevelKind, LevelList, Outline};

include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// A figure set as the menus list it.
pub struct ListedSet {
    pub level: Level,
    pub name: &'static str,
    pub columns: u8,
    pub rows: u8,
}

static SETS: Lazy<Vec<ListedSet>> = Lazy::new(|| {
    let with_sets = added::sound_packs().filter(|pack| pack.count_of(LevelKind::Set) > 0);
    let levels = [FIGURE_SETS].into_iter().chain(with_sets).flat_map(Level::all);
    let listed = |level: Level| {
        let Outline { name, columns, rows, .. } = level.outline();
        ListedSet { level, name, columns, rows }
    };
    levels.filter(|level| level.kind() == LevelKind::Set).map(listed).collect()
});

/// Checks the added packs. With thousands of levels that takes some frames, so it comes before the sound starts.
pub fn load() {
    Lazy::force(&SETS);
}

/// Market, the cartridge's other sets, and then those of the packs.
pub fn sets() -> &'static [ListedSet] {
    &SETS
}

/// A saved choice may come from a ROM with more sets, so the index wraps.
pub fn set_at(index: usize) -> &'static ListedSet {
    &sets()[index % sets().len()]
}

pub fn find_set(id: LevelId) -> Option<Level> {
    sets().iter().map(|set| set.level).find(|set| set.id() == id)
}

/// A round of [`SEASONS`] on two lines: its place in the year, and its name.
pub fn describe_round(round: Level) -> String {
    format!("{}\n{}", YEAR.place_of(round), YEAR.outline(round).name)
}

/// "3. Two by Two"
pub fn numbered_name(level: Level) -> String {
    format!("{}. {}", level.index() + 1, level.outline().name)
}
