//! Parcel files, which docs/makers/parcels.md describes.

mod drawing;
mod file;
mod parse;
mod print;
mod route;
mod sections;
mod solution;

use std::path::{Path, PathBuf};

pub use file::ParcelFile;
pub use parse::parse;
pub use route::Route;
pub use solution::with_proof;

use crate::round::line::Line;
use crate::{Error, folder, text};

/// A refusal's line and cause, before it is given its file.
type Fault = (usize, String);

/// Reads a parcel from a file. Its proof is not played yet.
pub fn read(path: impl AsRef<Path>) -> Result<ParcelFile, Error> {
    parse(&text::read(&path)?, path)
}

/// Whether a file is meant as a parcel: its name says so, or it says nothing and the text has a `figure:` line.
pub fn is_parcel(path: &Path, text: &str) -> bool {
    let is_named = |extension| folder::has_extension(path, extension);
    let has_figure = || text.lines().any(|line| Line::classify(line).has_key_among(&["figure"]));
    is_named("parcel") || !is_named("round") && !is_named("xml") && has_figure()
}

/// The `*.parcel` files in a folder and in all below it, in natural order.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    let mut files = folder::files_with_extension(folder.as_ref(), "parcel")?;
    folder::sort_naturally(&mut files);
    Ok(files)
}
