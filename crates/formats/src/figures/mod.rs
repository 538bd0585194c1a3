//! Cartload's figure sets, as `docs/makers/figure-sets.md` describes them.

mod fields;
mod figure;
mod set;
mod typos;
mod xml;

use std::path::{Path, PathBuf};

use logic::cartload::FigureSet;

use crate::{Error, folder, text};

/// A set, with what its file says that the console has no use for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetFile {
    /// What a ROM stores of it.
    pub set: FigureSet,
    /// One for each of `set.figures`.
    pub figure_names: Vec<String>,
    /// What was passed over, in the order of the file.
    pub warnings: Vec<Error>,
}

/// Reads a set from a file, in any encoding that [`text::read`] takes.
pub fn read(path: impl AsRef<Path>) -> Result<SetFile, Error> {
    parse(&text::read(&path)?, path)
}

/// The path is for messages, and for the name of a set that gives none.
pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<SetFile, Error> {
    let path = path.as_ref();
    let in_file = |fault: Fault| Error::new(path, fault.line, fault.cause);
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut warnings = Vec::new();
    let document = xml::parse(&text::normalise(text)).map_err(in_file)?;
    let (set, figure_names) = set::read(&document, &stem, &mut warnings).map_err(in_file)?;
    warnings.sort_by_key(|warning| warning.line);
    Ok(SetFile { set, figure_names, warnings: warnings.into_iter().map(in_file).collect() })
}

/// The `*.xml` files in a folder and in all below it, sorted by path.
pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, Error> {
    folder::files_with_extension(folder.as_ref(), "xml")
}

/// Whether a file is meant as a set, sound or not.
pub fn is_set(path: &Path, text: &str) -> bool {
    folder::has_extension(path, "xml") || text.trim_start().starts_with('<')
}

/// A refusal or a warning, before it is given its file.
struct Fault {
    line: usize,
    cause: String,
}

impl Fault {
    fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

/// A piece of the file for a message: on one line, and cut short if it is long.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let start = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    start.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
