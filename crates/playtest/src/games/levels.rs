//! The ROM's lists of levels, for saves that are made or read on the desktop.

use std::path::PathBuf;
use std::sync::LazyLock;

use formats::year::Year;
use formats::{Error, pack, parcel, round, vat};
use logic::campaign::Campaign;
use logic::level::{Level, LevelList, StoredLevel};

use crate::project_path;

pub static YEAR_FILES: LazyLock<Year> =
    LazyLock::new(|| Year::read(project_path("levels")).expect("the build read it too"));

pub static YEAR: LazyLock<&Campaign> = LazyLock::new(|| YEAR_FILES.leak_campaign());

pub static SEASONS: LazyLock<LevelList> = LazyLock::new(|| YEAR.levels);

pub static RIDDLES: LazyLock<LevelList> =
    LazyLock::new(|| list(round::files_in(project_path("levels/riddles"))));

pub static PARCELS: LazyLock<LevelList> =
    LazyLock::new(|| list(parcel::files_in(project_path("levels/parcels"))));

pub static VINTAGES: LazyLock<LevelList> =
    LazyLock::new(|| list(vat::files_in(project_path("levels/vintages"))));

#[track_caller]
pub fn at(levels: LevelList, index: usize) -> Level {
    Level::at(levels, index).expect("the list is that long")
}

/// In a list of its own.
pub fn lone(level: StoredLevel) -> Level {
    at(LevelList::leak([level]), 0)
}

fn list(files: Result<Vec<PathBuf>, Error>) -> LevelList {
    let read = |path: PathBuf| pack::read_level(&path, &mut Vec::new()).expect("the build read it too");
    LevelList::leak(files.expect("the build listed them too").into_iter().map(read))
}
