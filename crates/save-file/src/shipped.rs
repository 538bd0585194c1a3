//! The cartridge's own levels, which are built in. A save knows them only by their identities.

use std::path::Path;
use std::sync::LazyLock;

use formats::text::TextFile;
use formats::year::Year;
use formats::{Error, figures, folder, parcel, round, vat};
use logic::level::{LevelId, LevelList, StoredLevel};

/// Each file's path from `levels/`, and its contents.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// They are parsed when they are first asked for.
pub static SHIPPED: LazyLock<Shipped> = LazyLock::new(Shipped::read);

/// A level, as far as a summary of a save needs it.
pub struct Named {
    /// The hash under which a save keeps its results.
    pub id: LevelId,
    /// As the game shows it.
    pub name: String,
}

/// The levels that were in `levels/` when this crate was built.
pub struct Shipped {
    /// Those of the main path and the byways, by their files' paths.
    pub seasons: Vec<Named>,
    /// By their files' paths.
    pub riddles: Vec<Named>,
    sets: Vec<Named>,
    /// Parcels and vintages.
    puzzles: Vec<Named>,
    /// The figure sets as a ROM stores them, which a save of format 1 needs in order to load.
    pub stored_sets: LevelList,
}

impl Shipped {
    fn read() -> Self {
        let rounds = |folders| {
            parse_all(folders, "round", |text, path| round::parse_level(text, path))
                .map(|file| Named {
                    id: LevelId::of_round_level(&file.level()),
                    name: file.round.name.to_string(),
                })
                .collect()
        };
        let sets =
            parse_all(&["cartload"], "xml", |text, path| figures::parse(text, path)).map(|file| file.set);
        let (sets, stored_sets): (_, Vec<_>) = sets
            .map(|set| {
                (Named { id: LevelId::of_set(&set), name: set.name.to_string() }, StoredLevel::set(&set))
            })
            .unzip();
        let parcels = parse_all(&["parcels"], "parcel", |text, path| parcel::parse(text, path))
            .map(|file| Named { id: LevelId::of_parcel(&file.parcel), name: file.parcel.name.to_string() });
        let vintages = parse_all(&["vintages"], "board", |text, path| vat::parse_file(text, path)?.vintage())
            .map(|vintage| Named { id: LevelId::of_vintage(&vintage), name: vintage.name.to_string() });
        Self {
            seasons: rounds(&["seasons", "year"]),
            riddles: rounds(&["riddles"]),
            sets,
            puzzles: parcels.chain(vintages).collect(),
            stored_sets: LevelList::leak(stored_sets),
        }
    }

    /// That of a level from elsewhere is its identity in hexadecimal.
    pub fn name(&self, id: LevelId) -> String {
        let found = [&self.seasons, &self.riddles, &self.sets, &self.puzzles]
            .into_iter()
            .flatten()
            .find(|level| level.id == id);
        found.map_or_else(|| format!("{:08x}", id.0), |level| level.name.clone())
    }
}

/// The rounds of Seasons, laid out by the built-in `path.txt` of each season.
pub fn year() -> Result<Year, Error> {
    let levels = Path::new("levels");
    let rounds: Vec<_> = files_with("round").map(|(path, _)| path.to_string_lossy().into_owned()).collect();
    Year::assemble(levels, &rounds, |path| {
        let found = FILES.iter().find(|(name, _)| levels.join(name) == path);
        let (_, bytes) = found.ok_or_else(|| Error::cannot("read", path, "there is no such file"))?;
        Ok(TextFile::read_from(*bytes, path)?.text)
    })
}

fn files_with(extension: &'static str) -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let files = FILES.iter().map(|&(name, bytes)| (Path::new(name), bytes));
    files.filter(move |(path, _)| folder::has_extension(path, extension))
}

/// A broken file is in no cartridge, so it is passed over.
fn parse_all<T>(
    folders: &'static [&'static str],
    extension: &'static str,
    parse: fn(&str, &Path) -> Result<T, Error>,
) -> impl Iterator<Item = T> {
    files_with(extension)
        .filter(|(path, _)| folders.iter().any(|folder| path.starts_with(folder)))
        .filter_map(move |(path, bytes)| parse(&TextFile::read_from(bytes, path).ok()?.text, path).ok())
}
