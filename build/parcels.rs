//! Cartload's parcels, each with the proof from which its hints come.

use std::path::Path;

use anyhow::{Result, ensure};
use formats::{Error, parcel};
use logic::level::LevelId;

use super::levels::{stored_level, table};

pub fn compile(folder: &Path) -> Result<String> {
    const OUTLINE: &str = "logic::cartload::parcel::ParcelOutline";
    let (mut stored, mut outlines) = (Vec::new(), String::new());
    for path in parcel::files_in(folder)? {
        let parcel = parcel::read(&path)?.proven()?;
        stored.push(stored_level(LevelId::of_parcel(&parcel), &postcard::to_allocvec(&parcel)?));
        let (name, note, figures) = (parcel.name.as_str(), parcel.note.as_str(), parcel.figures.len());
        outlines += &format!("{OUTLINE} {{ name: {name:?}, note: {note:?}, figures: {figures} }},");
    }
    ensure!(!stored.is_empty(), Error::in_file(folder, "Parcels needs at least one parcel"));
    Ok(table("PARCELS", &stored) + &format!("pub const PARCEL_OUTLINES: &[{OUTLINE}] = &[{outlines}];\n"))
}
