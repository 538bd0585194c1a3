//! The ROM's lists of levels, for saves that are made or read on the desktop.

use std::sync::LazyLock;

use formats::round::RoundFile;
use formats::year::Year;
use logic::bough::riddle::Riddle;
use logic::campaign::Campaign;
use logic::level::{Level, LevelId, LevelList, StoredLevel};
use serde::Serialize;

use super::{parcels, riddles, vintages};
use crate::project_path;

pub static YEAR_FILES: LazyLock<Year> =
    LazyLock::new(|| Year::read(project_path("levels")).expect("the build read it too"));

pub static YEAR: LazyLock<&Campaign> = LazyLock::new(|| YEAR_FILES.leak_campaign());

pub static SEASONS: LazyLock<LevelList> = LazyLock::new(|| YEAR.levels);

pub static RIDDLES: LazyLock<LevelList> = LazyLock::new(|| {
    list(riddles::all().into_iter().map(|RoundFile { round, proof }| {
        (LevelId::of_round(&round), Riddle::new(round, &proof).expect("the build checked its proof"))
    }))
});

pub static PARCELS: LazyLock<LevelList> =
    LazyLock::new(|| list(parcels::all().into_iter().map(|parcel| (LevelId::of_parcel(&parcel), parcel))));

pub static VINTAGES: LazyLock<LevelList> = LazyLock::new(|| {
    list(vintages::all().into_iter().map(|(vintage, _)| (LevelId::of_vintage(&vintage), vintage)))
});

#[track_caller]
pub fn at(levels: LevelList, index: usize) -> Level {
    Level::at(levels, index).expect("the list is that long")
}

/// In a list of its own.
pub fn lone(id: LevelId, level: &impl Serialize) -> Level {
    at(list([(id, level)].into_iter()), 0)
}

fn list(levels: impl Iterator<Item = (LevelId, impl Serialize)>) -> LevelList {
    let bytes = |level| &*postcard::to_allocvec(&level).expect("a level can be stored").leak();
    levels.map(|(id, level)| StoredLevel { id, bytes: bytes(level) }).collect::<Vec<_>>().leak()
}
