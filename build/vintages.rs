//! Cider Press's vintages, and an outline of each for the shelf.

use std::path::Path;

use anyhow::{Result, ensure};
use formats::{Error, vat};
use logic::level::LevelId;
use logic::press::Vintage;

use super::levels::{stored_level, table};

const PRESS: &str = "logic::press";

pub fn compile(folder: &Path) -> Result<String> {
    let (mut stored, mut outlines) = (Vec::new(), Vec::new());
    for path in vat::files_in(folder)? {
        let vintage = vat::read_file(&path)?.vintage()?;
        stored.push(stored_level(LevelId::of_vintage(&vintage), &postcard::to_allocvec(&vintage)?));
        outlines.push(outline(&vintage));
    }
    ensure!(!stored.is_empty(), Error::in_file(folder, "Cider Press needs at least one vintage"));
    let (count, outlines) = (outlines.len(), outlines.join(", "));
    Ok(table("VINTAGES", &stored)
        + &format!("pub static VINTAGE_OUTLINES: [{PRESS}::VintageOutline; {count}] = [{outlines}];\n"))
}

fn outline(Vintage { name, note, medals, cells }: &Vintage) -> String {
    let (columns, rows) = (cells.columns(), cells.rows());
    format!(
        "{PRESS}::VintageOutline {{ name: {name:?}, note: {note:?}, medals: {PRESS}::{medals:?}, \
         columns: {columns}, rows: {rows} }}"
    )
}
