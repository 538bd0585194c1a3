//! The project's files in memory, where they can be edited and written out elsewhere.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::Edit;

/// Each file's bytes, by its path from the root.
#[derive(Default)]
pub struct Tree(BTreeMap<PathBuf, Vec<u8>>);

impl Tree {
    /// These files and folders of `root`.
    pub fn read(root: &Path, parts: &[&str]) -> Result<Self> {
        let mut tree = Self::default();
        parts.iter().try_for_each(|part| tree.add(root, Path::new(part)))?;
        Ok(tree)
    }

    fn add(&mut self, root: &Path, path: &Path) -> Result<()> {
        let place = root.join(path);
        if place.is_dir() {
            return fs::read_dir(place)?.try_for_each(|entry| self.add(root, &path.join(entry?.file_name())));
        }
        self.0.insert(path.into(), fs::read(&place).with_context(|| place.display().to_string())?);
        Ok(())
    }

    pub fn text(&self, path: &str) -> Result<&str> {
        Ok(str::from_utf8(self.0.get(Path::new(path)).with_context(|| format!("there is no {path}"))?)?)
    }

    /// Refuses an edit that a reader could not be sure how to make.
    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let (path, text) = match edit {
            Edit::Create { path, text } => {
                ensure!(!self.0.contains_key(Path::new(path)), "{path} is there already");
                (path, text.clone())
            }
            Edit::Replace { path, old, new } => {
                // With the break before it, a text matches only from the start of a line.
                let [text, old, new] = [self.text(path)?, old, new].map(|lines| format!("\n{lines}"));
                let count = text.match_indices('\n').filter(|&(at, _)| text[at..].starts_with(&old)).count();
                ensure!(count == 1, "{path} has these lines {count} times:{old}");
                (path, text.replace(&old, &new)[1..].into())
            }
        };
        self.0.insert(path.into(), text.into());
        Ok(())
    }

    /// Makes `folder` hold these files and no others. One that is as it was keeps its date, so cargo need not build it
    /// again.
    pub fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        let before = Self::read(folder, &[""])?.0;
        for path in before.keys().filter(|&path| !self.0.contains_key(path)) {
            fs::remove_file(folder.join(path))?;
        }
        for (path, bytes) in self.0.iter().filter(|&(path, bytes)| before.get(path) != Some(bytes)) {
            let place = folder.join(path);
            fs::create_dir_all(place.parent().unwrap_or(folder))?;
            fs::write(place, bytes)?;
        }
        Ok(())
    }
}
