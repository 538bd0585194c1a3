//! The one form in which every level file is refused.

use std::fmt;
use std::path::{Path, PathBuf};

/// Why a file was refused. It is shown as `file:line: cause`, which editors can jump to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// As the caller gave it, so that the message names the file in the user's own words.
    pub path: PathBuf,
    /// From 1.
    pub line: usize,
    /// It starts in lower case, and says what to change where it can.
    pub cause: String,
}

impl Error {
    /// A fault on one line of the file.
    pub fn new(path: impl AsRef<Path>, line: usize, cause: impl fmt::Display) -> Self {
        Self { path: path.as_ref().to_owned(), line, cause: cause.to_string() }
    }

    /// A fault that belongs to no one line. It is put on the first, so that every refusal has the same form.
    pub fn in_file(path: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self::new(path, 1, cause)
    }

    /// The system would not let us `act` on it, as in "cannot read it".
    pub fn cannot(act: &str, path: impl AsRef<Path>, why: impl fmt::Display) -> Self {
        Self::in_file(path, format!("cannot {act} it: {why:#}"))
    }

    /// The same line, for a fault that stops nothing.
    pub fn as_warning(&self) -> String {
        format!("{}:{}: warning: {}", self.path.display(), self.line, self.cause)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path.display(), self.line, self.cause)
    }
}

impl std::error::Error for Error {}

/// "1 cell" or "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A piece of the file for a message: cut short, and safe to show in a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    if start.len() < text.len() { format!("{start:?}...") } else { format!("{start:?}") }
}
