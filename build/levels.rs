//! Each level is checked, and stored as its identity and the bytes of logic's own type.

use std::path::Path;

use anyhow::{Result, ensure};
use formats::year::Year;
use formats::{Error, figures, round};
use logic::bough::Rule;
use logic::bough::riddle::Riddle;
use logic::campaign::{Campaign, RoundOutline};
use logic::level::LevelId;

const MOST_RIDDLES: usize = 40;

/// The figure set that the menu offers first.
const DEFAULT_SET: &str = "market.xml";

pub fn compile(levels: &Path) -> Result<String> {
    let year = Year::read(levels)?;
    let (riddles, sets) = (riddles(&levels.join("riddles"))?, figure_sets(&levels.join("cartload"))?);
    ensure!(
        (1..=MOST_RIDDLES).contains(&riddles.len()),
        "levels/riddles: the map has room for 1 to {MOST_RIDDLES}"
    );
    let parcels = super::parcels::compile(&levels.join("parcels"))?;
    let vintages = super::vintages::compile(&levels.join("vintages"))?;
    Ok(campaign(year.leak_campaign())
        + &table("RIDDLES", &riddles)
        + &sets
        + &parcels
        + &vintages
        + &demonstration(&year))
}

/// The round of the first season that the title plays, and its proof as the moves of a replay.
fn demonstration(year: &Year) -> String {
    const PLACE: usize = 7;
    let moves: Vec<u8> =
        logic::replay::bough::moves_with_gifts(year.rounds[PLACE].file.proof.clone()).collect();
    format!("pub const DEMONSTRATION: (usize, &[u8]) = ({PLACE}, &{moves:?});\n")
}

pub fn table(name: &str, levels: &[String]) -> String {
    format!("pub static {name}: [StoredLevel; {}] = [{}];\n", levels.len(), levels.join(", "))
}

pub fn stored_level(id: LevelId, bytes: &[u8]) -> String {
    format!("StoredLevel {{ id: {id:?}, bytes: &{bytes:?} }}")
}

fn campaign(Campaign { levels, outlines, routes }: &Campaign) -> String {
    let stored: Vec<_> = levels.iter().map(|level| stored_level(level.id, level.bytes)).collect();
    let routes = routes.map(|rounds| format!("&{rounds:?}")).join(", ");
    let outlines = outlines.iter().map(outline).collect::<Vec<_>>().join(", ");
    let fields = format!("levels: &SEASONS, outlines: &[{outlines}], routes: [{routes}]");
    table("SEASONS", &stored) + &format!("pub static YEAR: Campaign = Campaign {{ {fields} }};\n")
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

/// Each with its proof, from which the hints come.
fn riddles(folder: &Path) -> Result<Vec<String>> {
    let stored = |path: &Path| {
        let file = round::read_level(path)?;
        ensure!(
            matches!(file.round.rule, Rule::Shots(_)),
            Error::in_file(path, "a riddle needs `shots`, not `sag`")
        );
        let riddle =
            file.plain_proof().and_then(|proof| Riddle::new(file.round, &proof)).ok_or_else(|| {
                Error::in_file(path, "its proof cannot be played: run `./dev tool solve --write` on it")
            })?;
        Ok(stored_level(LevelId::of_round(&riddle.round), &postcard::to_allocvec(&riddle)?))
    };
    round::files_in(folder)?.iter().map(|path| stored(path)).collect()
}

/// The default set, then the others by name.
fn figure_sets(folder: &Path) -> Result<String> {
    let mut sets = Vec::new();
    for path in figures::files_in(folder)? {
        let file = figures::read(&path)?;
        for warning in &file.warnings {
            println!("cargo::warning={warning}");
        }
        sets.push((path != folder.join(DEFAULT_SET), file.set));
    }
    ensure!(!sets.is_empty(), Error::in_file(folder, "Cartload needs at least one figure set"));
    sets.sort_by_key(|(is_extra, set)| (*is_extra, set.name.to_lowercase()));
    let (mut stored, mut outlines) = (Vec::new(), String::new());
    for (_, set) in &sets {
        stored.push(stored_level(LevelId::of_set(set), &postcard::to_allocvec(set)?));
        let (name, columns, rows) = (set.name.as_str(), set.columns, set.rows);
        outlines += &format!("Outline {{ name: {name:?}, columns: {columns}, rows: {rows} }},");
    }
    Ok(table("FIGURE_SETS", &stored) + &format!("pub const SET_OUTLINES: &[Outline] = &[{outlines}];\n"))
}
