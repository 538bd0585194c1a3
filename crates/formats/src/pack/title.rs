//! A pack's name and author: those of its `pack.txt`, or else its folder's name.

use std::path::Path;

use logic::level::{Author, PackName};

use super::refuse_chip_markers;
use crate::Error;
use crate::error::quoted;
use crate::round::keys::{Given, set_once, spelled_plainly};
use crate::round::line::{Line, with_plain_punctuation};

/// The file in a pack's folder that gives its name and author.
pub const FILE_NAME: &str = "pack.txt";

#[derive(Default)]
pub struct Title {
    pub name: Option<Given<PackName>>,
    pub author: Option<Given<Author>>,
}

impl Title {
    pub fn parse(text: &str, path: &Path) -> Result<Self, Error> {
        let mut title = Self::default();
        for (number, line) in (1..).zip(with_plain_punctuation(text).lines()) {
            title.add(line, number).map_err(|cause| Error::new(path, number, cause))?;
        }
        Ok(title)
    }

    fn add(&mut self, line: &str, number: usize) -> Result<(), String> {
        match Line::classify(line) {
            Line::Blank => Ok(()),
            Line::Setting { key, value } => match key.to_ascii_lowercase().as_str() {
                "name" => set_once(&mut self.name, "name", words("name", value)?, number),
                "author" => set_once(&mut self.author, "author", words("author", value)?, number),
                _ => Err(format!("unknown key {}: the keys are name and author", quoted(key))),
            },
            Line::Row(line) => Err(format!(
                "{} is neither a `name:` nor an `author:` line; a comment starts with `;`",
                quoted(line)
            )),
        }
    }
}

/// It is not cut short, since two folders that began alike would then replace each other.
pub fn name_of(folder: &Path) -> Result<PackName, Error> {
    // A path such as `.` has no name of its own.
    let name = folder
        .file_name()
        .map(Into::into)
        .or_else(|| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
    words("folder's name", &name.unwrap_or_default().to_string_lossy())
        .map_err(|cause| Error::in_file(folder, format!("{cause}: give the pack a `name:` in {FILE_NAME}")))
}

fn words<const MOST: usize>(key: &str, value: &str) -> Result<heapless::String<MOST>, String> {
    let words = spelled_plainly(key, value)?;
    refuse_chip_markers(words.as_bytes()).map(|()| words)
}
