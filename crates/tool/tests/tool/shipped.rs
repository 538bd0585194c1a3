//! The files in `levels/`. Paths start there.

use std::path::{Path, PathBuf};

use formats::figures;
use formats::round::{self, LevelFile};
use formats::year::Year;
use logic::cartload::FigureSet;

pub fn levels() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels")
}

/// Of the rounds in a folder and in all below it.
pub fn paths(folder: &str) -> Vec<PathBuf> {
    let paths = round::files_in(levels().join(folder)).unwrap();
    assert!(!paths.is_empty());
    paths
}

pub fn rounds(folder: &str) -> Vec<LevelFile> {
    paths(folder).iter().map(|path| round::read_level(path).unwrap()).collect()
}

/// Those without twists, which the first version of the share code can hold.
pub fn plain_paths() -> Vec<PathBuf> {
    paths("").into_iter().filter(|path| round::read_level(path).unwrap().twists.is_plain()).collect()
}

pub fn round(path: &str) -> LevelFile {
    round::read_level(levels().join(path)).unwrap()
}

pub fn year() -> Year {
    Year::read(levels()).unwrap()
}

pub fn figure_set(file: &str) -> FigureSet {
    figures::read(levels().join("cartload").join(file)).unwrap().set
}
