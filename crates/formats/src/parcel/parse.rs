//! From text to a parcel that can be played.

use std::path::Path;

use logic::cartload::parcel::{Hoist, Parcel, Proof};

use super::file::{GivenRoute, ParcelFile};
use super::sections::{FigureSection, Sections};
use super::{Fault, drawing};
use crate::round::line::with_plain_punctuation;
use crate::{Error, text};

/// Reads a parcel from its text. `path` is only for messages. The proof is not played yet.
pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<ParcelFile, Error> {
    let in_file = |(line, cause)| Error::new(&path, line, cause);
    let sections = Sections::of(&with_plain_punctuation(&text::normalise(text))).map_err(in_file)?;
    let parcel = parcel(&sections).map_err(in_file)?;
    let routes = sections.figures.into_iter().map(route).collect();
    Ok(ParcelFile { parcel, routes, path: path.as_ref().into() })
}

fn parcel(sections: &Sections) -> Result<Parcel, Fault> {
    let missing = |key| (1, format!("the parcel has no `{key}:` line"));
    let name = sections.name.as_ref().ok_or_else(|| missing("name"))?.value.clone();
    let columns = sections.width.as_ref().ok_or_else(|| missing("width"))?.value;
    let rows = sections.height.as_ref().ok_or_else(|| missing("height"))?.value;
    let first = sections.figures.first().ok_or_else(|| missing("figure"))?;
    let figures = sections.figures.iter().map(|figure| drawing::figure(&figure.rows, figure.line));
    let parcel = Parcel {
        name,
        note: sections.note.as_ref().map(|note| note.value.clone()).unwrap_or_default(),
        columns,
        rows,
        load: drawing::load(&sections.load, columns, rows)?,
        figures: figures.collect::<Result<_, _>>()?,
        proof: Proof::default(),
    };

    let set = parcel.set();
    for (figure, section) in parcel.figures.iter().zip(&sections.figures) {
        if !set.has_room_for(figure) {
            let cause = format!("this figure has no room to appear in a cart of {columns} by {rows}");
            return Err((section.line, cause));
        }
    }
    if Hoist::appear(&set, 0, &parcel.cart()).is_none() {
        return Err((first.line, "the load leaves this figure no room to appear: add to the height".into()));
    }
    Ok(parcel)
}

fn route(FigureSection { line, proof, .. }: FigureSection) -> GivenRoute {
    let line = proof.as_ref().map_or(line, |proof| proof.line);
    GivenRoute { presses: proof.map(|proof| proof.value).unwrap_or_default(), line }
}
