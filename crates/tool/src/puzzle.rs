//! A level file that a command is given, of whichever kind.

use std::path::Path;

use formats::figures::{self, SetFile};
use formats::parcel::{self, ParcelFile};
use formats::round::{self, LevelFile};
use formats::vat::{self, BoardFile};
use formats::{Error, pack, text};

use crate::report::Report;

pub enum Puzzle {
    Round(Box<LevelFile>),
    Parcel(Box<ParcelFile>),
    Board(Box<BoardFile>),
    Set(Box<SetFile>),
}

impl Puzzle {
    pub fn read(path: &Path) -> Result<Self, Error> {
        read_level(path, "round", |text| Self::parse(text, path))
    }

    /// The same, and tells of what was passed over.
    pub fn read_and_warn(path: &Path, report: &Report) -> Result<Self, Error> {
        let puzzle = Self::read(path)?;
        if let Self::Set(file) = &puzzle {
            file.warnings.iter().for_each(|warning| report.warn(warning));
        }
        Ok(puzzle)
    }

    /// What is of no other kind is taken for a round.
    pub fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        if figures::is_set(path, text) {
            figures::parse(text, path).map(|file| Self::Set(Box::new(file)))
        } else if vat::is_board(path, text) {
            vat::parse_file(text, path).map(|file| Self::Board(Box::new(file)))
        } else if parcel::is_parcel(path, text) {
            parcel::parse(text, path).map(|file| Self::Parcel(Box::new(file)))
        } else {
            round::parse_level(text, path).map(|file| Self::Round(Box::new(file)))
        }
    }
}

/// Gives a file's text to `parse`, but names the mistake if it is a pack's folder or its `pack.txt`. `extension` is
/// that of the files that the command expects. It reads once only, since the path may be a pipe.
pub fn read_level<T>(
    path: &Path,
    extension: &str,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    if path.is_dir() {
        let files = path.join(format!("*.{extension}"));
        let why = format!("it is a folder; give the files in it, as in {}", files.display());
        return Err(Error::cannot("read", path, why));
    }
    let is_title = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(pack::TITLE_FILE));
    parse(&text::read(path)?).map_err(|refusal| {
        if is_title {
            Error::in_file(path, "it names a pack, and is no level: leave it out")
        } else {
            refusal
        }
    })
}
