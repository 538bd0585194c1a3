//! Finds the levels, pictures and sounds in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Error;

/// The files of one kind in a folder and in all below it, sorted by path.
pub(crate) fn files_with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    Ok(files(folder)?.into_iter().filter(|path| has_extension(path, extension)).collect())
}

/// The same of every kind.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = entries(folder).map_err(|why| Error::cannot("list", folder, why))?;
    let mut files = Vec::new();
    for path in entries {
        if !path.is_dir() {
            files.push(path);
        } else if !leads_back(&path, folder) {
            files.extend(self::files(&path)?);
        }
    }
    Ok(files)
}

/// Whether it is a link to the folder that it is in, or to one above that.
fn leads_back(link: &Path, folder: &Path) -> bool {
    link.canonicalize()
        .is_ok_and(|target| folder.canonicalize().is_ok_and(|folder| folder.starts_with(target)))
}

/// Sorts as a person would: `2-b` before `10-a`, and in any letter case.
pub fn sort_naturally(paths: &mut [PathBuf]) {
    paths.sort_by_cached_key(|path| (natural_key(&path.to_string_lossy().to_lowercase()), path.clone()));
}

/// Of two runs of digits without leading zeros, the longer is the greater number.
fn natural_key(name: &str) -> Vec<(u8, usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let key = |run: &[u8]| {
        let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
        if run[0].is_ascii_digit() { (b'0', digits.len(), digits) } else { (run[0], 0, Vec::new()) }
    };
    runs.map(key).collect()
}

/// In any letter case. `wanted` has no dot.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// What is in a folder and not hidden. It is sorted, so that two builds give the same ROM.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_hidden(path));
    paths.sort();
    Ok(paths)
}

/// Editors and file managers leave hidden companions, such as `._01-name.round`, that are not ours.
pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
