//! Each level is checked, and stored as its identity and the bytes of logic's own type.

use std::path::Path;

use anyhow::{Result, ensure};
use formats::{Error, figures, round};
use logic::bough::Rule;
use logic::bough::riddle::Riddle;
use logic::level::LevelId;

const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
const MOST_ROUNDS: usize = 120;
const MOST_RIDDLES: usize = 40;

/// The figure set that the menu offers first.
const DEFAULT_SET: &str = "market.xml";

pub fn compile(levels: &Path) -> Result<String> {
    let seasons = SEASONS.iter().map(|season| rounds(&levels.join("seasons").join(season)));
    let seasons = seasons.collect::<Result<Vec<_>>>()?.concat();
    let (riddles, sets) = (riddles(&levels.join("riddles"))?, figure_sets(&levels.join("cartload"))?);
    ensure!(
        (1..=MOST_ROUNDS).contains(&seasons.len()),
        "levels/seasons: the map has room for 1 to {MOST_ROUNDS} rounds"
    );
    ensure!(
        (1..=MOST_RIDDLES).contains(&riddles.len()),
        "levels/riddles: the map has room for 1 to {MOST_RIDDLES}"
    );
    Ok(table("SEASONS", &seasons) + &table("RIDDLES", &riddles) + &sets + &demonstration(levels)?)
}

/// The round of the first season that the title plays, and its proof as the moves of a replay.
fn demonstration(levels: &Path) -> Result<String> {
    const PLACE: usize = 7;
    let files = round::files_in(levels.join("seasons").join(SEASONS[0]))?;
    let (index, proof) = match files.iter().enumerate().take(PLACE + 1).next_back() {
        Some((index, path)) => (index, round::read_level(path)?.proof),
        None => (0, Vec::new()),
    };
    let moves: Vec<u8> = logic::replay::bough::moves_with_gifts(proof).collect();
    Ok(format!("pub const DEMONSTRATION: (usize, &[u8]) = ({index}, &{moves:?});\n"))
}

fn table(name: &str, levels: &[String]) -> String {
    format!("pub static {name}: [StoredLevel; {}] = [{}];\n", levels.len(), levels.join(", "))
}

fn stored_level(id: LevelId, bytes: &[u8]) -> String {
    format!("StoredLevel {{ id: {id:?}, bytes: &{bytes:?} }}")
}

fn rounds(folder: &Path) -> Result<Vec<String>> {
    let stored = |path: &Path| {
        let level = round::read_level(path)?.level();
        ensure!(
            matches!(level.round.rule, Rule::Sag(_)),
            Error::in_file(path, "a round of Seasons needs `sag`, not `shots`")
        );
        Ok(stored_level(LevelId::of_round_level(&level), &postcard::to_allocvec(&level)?))
    };
    round::files_in(folder)?.iter().map(|path| stored(path)).collect()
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
