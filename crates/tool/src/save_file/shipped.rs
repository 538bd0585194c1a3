//! The cartridge's own levels. A save knows them only by their identities.

use std::path::Path;

use formats::text::TextFile;
use formats::{Error, figures, folder, round};
use logic::level::{LevelId, LevelList, StoredLevel};

/// A name, and the contents.
type File = (&'static str, &'static [u8]);

include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

pub struct Named {
    pub id: LevelId,
    pub name: String,
}

pub struct Shipped {
    pub seasons: Vec<Named>,
    pub riddles: Vec<Named>,
    sets: Vec<Named>,
    pub stored_sets: LevelList,
}

impl Shipped {
    pub fn read() -> Self {
        let rounds = |files| {
            parse_all(files, "round", |text, path| round::parse_level(text, path))
                .map(|file| Named {
                    id: LevelId::of_round_level(&file.level()),
                    name: file.round.name.to_string(),
                })
                .collect()
        };
        let sets =
            parse_all(FIGURE_SETS, "xml", |text, path| figures::parse(text, path)).map(|file| file.set);
        let (sets, stored_sets): (_, Vec<_>) = sets
            .map(|set| {
                let id = LevelId::of_set(&set);
                let bytes = postcard::to_extend(&set, Vec::new()).expect("a set has a known length").leak();
                (Named { id, name: set.name.to_string() }, StoredLevel { id, bytes })
            })
            .unzip();
        Self { seasons: rounds(SEASONS), riddles: rounds(RIDDLES), sets, stored_sets: stored_sets.leak() }
    }

    /// That of a level from elsewhere is its identity in hexadecimal.
    pub fn name(&self, id: LevelId) -> String {
        let found =
            [&self.seasons, &self.riddles, &self.sets].into_iter().flatten().find(|level| level.id == id);
        found.map_or_else(|| format!("{:08x}", id.0), |level| level.name.clone())
    }
}

/// A broken file is in no cartridge, so it is passed over.
fn parse_all<T>(
    files: &'static [File],
    extension: &'static str,
    parse: fn(&str, &Path) -> Result<T, Error>,
) -> impl Iterator<Item = T> {
    let files = files.iter().map(|&(name, bytes)| (Path::new(name), bytes));
    files
        .filter(move |(path, _)| folder::has_extension(path, extension))
        .filter_map(move |(path, bytes)| parse(&TextFile::read_from(bytes, path).ok()?.text, path).ok())
}
