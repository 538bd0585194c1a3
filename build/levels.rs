//! Each folder of levels is checked, and stored as a pack.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use formats::year::Year;
use formats::{Error, figures, pack, parcel, round, vat};
use logic::campaign::{Campaign, RoundOutline};
use logic::level::{LevelKind, LevelList, StoredLevel};

const MOST_RIDDLES: usize = 40;

/// The figure set that the menu offers first.
const DEFAULT_SET: &str = "market.xml";

pub fn compile(levels: &Path) -> Result<String> {
    let [riddles, sets, parcels, vintages] =
        ["riddles", "cartload", "parcels", "vintages"].map(|folder| levels.join(folder));
    let riddle_files = round::files_in(&riddles)?;
    ensure!(riddle_files.len() <= MOST_RIDDLES, "levels/riddles: the map has room for {MOST_RIDDLES}");
    Ok([
        campaign(Year::read(levels)?.leak_campaign()),
        list("RIDDLES", read(&riddles, &riddle_files)?),
        list("FIGURE_SETS", figure_sets(&sets)?),
        list("PARCELS", read(&parcels, &parcel::files_in(&parcels)?)?),
        list("VINTAGES", read(&vintages, &vat::files_in(&vintages)?)?),
    ]
    .concat())
}

fn read(folder: &Path, files: &[PathBuf]) -> Result<LevelList> {
    ensure!(!files.is_empty(), Error::in_file(folder, "its game needs at least one level"));
    Ok(LevelList::leak(files.iter().map(|path| read_level(path)).collect::<Result<Vec<_>>>()?))
}

fn read_level(path: &Path) -> Result<StoredLevel> {
    let mut warnings = Vec::new();
    let level = pack::read_level(path, &mut warnings)?;
    // The rounds of Seasons do not come this way.
    ensure!(level.kind != LevelKind::Round, Error::in_file(path, "a riddle needs `shots`, not `sag`"));
    warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
    Ok(level)
}

/// The default set, then the others by name.
fn figure_sets(folder: &Path) -> Result<LevelList> {
    let mut sets = Vec::new();
    for path in figures::files_in(folder)? {
        sets.push((path != folder.join(DEFAULT_SET), figures::read(&path)?.set.name.to_lowercase(), path));
    }
    sets.sort();
    read(folder, &sets.into_iter().map(|(.., path)| path).collect::<Vec<_>>())
}

fn list(name: &str, levels: LevelList) -> String {
    let (length, words) = (levels.words().len(), levels.words());
    format!(
        "static {name}_WORDS: [u32; {length}] = {words:?};\n\
         pub const {name}: LevelList = LevelList::trusted(&{name}_WORDS);\n"
    )
}

fn campaign(Campaign { levels, outlines, routes }: &Campaign) -> String {
    let routes = routes.map(|rounds| format!("&{rounds:?}")).join(", ");
    let outlines = outlines.iter().map(outline).collect::<Vec<_>>().join(", ");
    let fields = format!("levels: SEASONS, outlines: &[{outlines}], routes: [{routes}]");
    list("SEASONS", *levels) + &format!("pub static YEAR: Campaign = Campaign {{ {fields} }};\n")
}

fn outline(RoundOutline { name, par, twists, visitor, released_place }: &RoundOutline) -> String {
    let twists: String =
        twists.iter().map(|twist| format!("logic::bough::twist::Twist::{twist:?},")).collect();
    let visitor =
        visitor.map_or("None".into(), |visitor| format!("Some(logic::bough::twist::Visitor::{visitor:?})"));
    format!(
        "RoundOutline {{ name: {name:?}, par: {par:?}, twists: &[{twists}], visitor: {visitor}, \
         released_place: {released_place:?} }}"
    )
}
