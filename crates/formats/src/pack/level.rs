//! From a level's file to what a pack stores of it.

use std::path::Path;

use logic::bough::Rule;
use logic::bough::riddle::Riddle;
use logic::level::StoredLevel;

use super::refuse_chip_markers;
use crate::round::line::Line;
use crate::{Error, figures, folder, parcel, round, text, vat};

type Reader = fn(&str, &Path, &mut Vec<Error>) -> Result<StoredLevel, Error>;

pub(super) const KINDS: [(&str, Reader); 4] =
    [("round", round_or_riddle), ("xml", figure_set), ("parcel", parcel), ("board", vintage)];

const RUN_SOLVE: &str = "the tool's `solve --write` finds one";

pub(super) fn reader_for(path: &Path) -> Option<Reader> {
    KINDS.into_iter().find(|(extension, _)| folder::has_extension(path, extension)).map(|(_, reader)| reader)
}

/// Reads a file, and gives its text to [`parse_level`].
pub fn read_level(path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    parse_level(&text::read(path)?, path, warnings)
}

/// The end of the file's name says which kind it is. It refuses what the tool's `check` does.
pub fn parse_level(text: &str, path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    let reader = reader_for(path).ok_or_else(|| Error::in_file(path, "its name is not that of a level"))?;
    let level = reader(text, path, warnings)?;
    refuse_chip_markers(level.bytes()).map_err(|cause| Error::in_file(path, cause))?;
    Ok(level)
}

/// Any change to a round spoils its proof, and its maker will want to try it before it is solved again.
fn round_or_riddle(text: &str, path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    let mut file = round::parse_level(text, path)?;
    if !file.proof_wins() {
        let line = text.lines().position(|line| Line::classify(line).has_key_among(&["proof"]));
        let fault = if file.proof.is_empty() { "it has no proof" } else { "its proof does not win" };
        let cause = format!("{fault}, so it has no hints and may be unwinnable: {RUN_SOLVE}");
        warnings.push(Error::new(path, line.unwrap_or(0) + 1, cause));
        file.proof.clear();
    }
    let author = file.author.clone().unwrap_or_default();
    if matches!(file.round.rule, Rule::Sag(_)) {
        return Ok(StoredLevel::round(&file.level(), &author, &file.proof));
    }
    let riddle = file.plain_proof().and_then(|proof| Riddle::new(file.round, &proof));
    let riddle = riddle.ok_or_else(|| Error::in_file(path, "a riddle's proof cannot shoot a gift"))?;
    Ok(StoredLevel::riddle(&riddle, &author))
}

fn figure_set(text: &str, path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    let file = figures::parse(text, path)?;
    warnings.extend(file.warnings);
    Ok(StoredLevel::set(&file.set))
}

fn parcel(text: &str, path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    let file = parcel::parse(text, path)?;
    if file.has_proof() {
        return Ok(StoredLevel::parcel(&file.proven()?));
    }
    let cause = format!("it has no proof, so it has no hints and may be unwinnable: {RUN_SOLVE}");
    warnings.push(Error::in_file(path, cause));
    Ok(StoredLevel::parcel(&file.parcel))
}

fn vintage(text: &str, path: &Path, warnings: &mut Vec<Error>) -> Result<StoredLevel, Error> {
    let mut file = vat::parse_file(text, path)?;
    if !file.has_gold() {
        let gold = file.find_quick_gold()?;
        let cause = format!(
            "it has no gold, so that is set at an easy {gold}: the tool's `best --write` does better"
        );
        warnings.push(Error::in_file(path, cause));
    }
    let proof: Vec<_> = file.proof.iter().map(|press| (press.column, press.row)).collect();
    Ok(StoredLevel::vintage(&file.vintage()?, &proof))
}
