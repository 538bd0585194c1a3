//! The ROM's lists of levels, for saves that are made or read on the desktop.

use std::path::PathBuf;
use std::sync::LazyLock;

use formats::year::Year;
use formats::{Error, pack, parcel, round, vat};
use logic::campaign::Campaign;
use logic::level::{Level, LevelList, StoredLevel};

use crate::project_path;

/// What the files of Seasons say, with their proofs.
pub static YEAR_FILES: LazyLock<Year> =
    LazyLock::new(|| Year::read(project_path("levels")).expect("the build read it too"));

/// The routes through [`SEASONS`], as the map has them.
pub static YEAR: LazyLock<&Campaign> = LazyLock::new(|| YEAR_FILES.leak_campaign());

/// Every round of the year. The order is that of the files, not of play.
pub static SEASONS: LazyLock<LevelList> = LazyLock::new(|| YEAR.levels);

/// In the order of their map.
pub static RIDDLES: LazyLock<LevelList> =
    LazyLock::new(|| list(round::files_in(project_path("levels/riddles"))));

/// In the order of their shelves.
pub static PARCELS: LazyLock<LevelList> =
    LazyLock::new(|| list(parcel::files_in(project_path("levels/parcels"))));

/// In the order of their shelf.
pub static VINTAGES: LazyLock<LevelList> =
    LazyLock::new(|| list(vat::files_in(project_path("levels/vintages"))));

/// It panics past the end of the list.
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
