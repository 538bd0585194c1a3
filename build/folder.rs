//! What pictures and sounds share: a file in a folder becomes an item in a module.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn entries(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut paths = formats::folder::entries(folder).with_context(|| folder.display().to_string())?;
    paths.retain(|path| wanted(path));
    Ok(paths)
}

/// The file's stem, as a name in Rust.
pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
}
