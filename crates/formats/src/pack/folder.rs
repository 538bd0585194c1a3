//! From a folder of files to a pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use logic::level::{LevelKind, MAX_LEVELS, Pack, StoredLevel};

use super::Findings;
use super::level::{KINDS, parse_level, reader_for};
use super::title::{self, Title};
use crate::{Error, folder, text};

/// A folder in which nothing has been refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackFolder {
    /// Where it came from, for messages.
    pub path: PathBuf,
    words: Vec<u32>,
}

impl PackFolder {
    /// With the folders below it.
    pub fn read(path: &Path, findings: &mut Findings) -> Option<Self> {
        let files = if path.is_file() {
            Err(Error::in_file(path, "a pack is a folder: put this file into one, and give that"))
        } else {
            folder::files(path)
        };
        let mut files = findings.accept(files)?;
        // Others are looked into as well, and a pipe would never end.
        files.retain(|file| file.is_file() || reader_for(file).is_some() || is_title(file, path));
        Self::assemble(path, files, |file| text::read(file), findings)
    }

    /// The same for `files` that need not be on a disk. Their paths start with the folder's.
    pub fn assemble(
        path: &Path,
        mut files: Vec<PathBuf>,
        read: impl Fn(&Path) -> Result<String, Error>,
        findings: &mut Findings,
    ) -> Option<Self> {
        let refusals_before = findings.refusals.len();
        files.retain(|file| !file.ancestors().take_while(|&it| it != path).any(folder::is_hidden));
        folder::sort_naturally(&mut files);

        let title = match files.iter().find(|file| is_title(file, path)) {
            Some(file) => findings.accept(read(file).and_then(|text| Title::parse(&text, file))),
            None => Some(Title::default()),
        };
        let title = title.and_then(|Title { name, author }| {
            let name = name.map_or_else(|| title::name_of(path), |name| Ok(name.value));
            Some((findings.accept(name)?, author.map(|author| author.value).unwrap_or_default()))
        });

        let (files, others): (Vec<_>, _) = files.into_iter().partition(|file| reader_for(file).is_some());
        let misnamed = |file: &PathBuf| hidden_extension(file, path).or_else(|| wrong_extension(file, &read));
        findings.warnings.extend(others.iter().filter_map(misnamed));
        findings.accept(check_count(files.len(), path))?;
        let levels = read_levels(&files, read, findings);

        let (name, author) = title.filter(|_| findings.refusals.len() == refusals_before)?;
        Some(Self { path: path.into(), words: Pack::write(&name, &author, &levels) })
    }

    /// A pack that has been made already, such as one of the ROM at `path`.
    pub fn of_pack(path: &Path, pack: Pack) -> Self {
        Self { path: path.into(), words: pack.words().into() }
    }

    /// Its levels, as the console reads them.
    pub fn pack(&self) -> Pack<'_> {
        Pack::trusted(&self.words)
    }
}

fn is_title(file: &Path, folder: &Path) -> bool {
    file.strip_prefix(folder).is_ok_and(|name| name.as_os_str().eq_ignore_ascii_case(title::FILE_NAME))
}

/// Some editors add `.txt` or `.rtf` to a name, and some systems then hide it.
fn hidden_extension(file: &Path, folder: &Path) -> Option<Error> {
    let meant = file.with_extension("");
    let is_added = ["txt", "rtf"].into_iter().any(|added| folder::has_extension(file, added));
    (is_added && (reader_for(&meant).is_some() || is_title(&meant, folder))).then(|| {
        let name = meant.file_name().unwrap_or_default().display();
        Error::in_file(file, format!("it is passed over: save it as plain text, with the name {name}"))
    })
}

/// A level under a name such as `milk.riddle`. An editor's backup of one is no mistake.
fn wrong_extension(file: &Path, read: impl Fn(&Path) -> Result<String, Error>) -> Option<Error> {
    let is_backup = reader_for(&file.with_extension("")).is_some() || file.to_string_lossy().ends_with('~');
    let text = (!is_backup).then(|| read(file).ok())??;
    let (ending, _) = KINDS.into_iter().find(|(_, reader)| reader(&text, file, &mut Vec::new()).is_ok())?;
    Some(Error::in_file(file, format!("it is passed over: make its name end in .{ending}")))
}

fn check_count(levels: usize, folder: &Path) -> Result<(), Error> {
    let endings = KINDS.map(|(extension, _)| format!(".{extension}")).join(", ");
    let cause = match levels {
        0 => format!("the folder has no level: their names end in {endings}"),
        1..=MAX_LEVELS => return Ok(()),
        _ => format!("the folder has {levels} levels, and a ROM holds {MAX_LEVELS}"),
    };
    Err(Error::in_file(folder, cause))
}

fn read_levels(
    files: &[PathBuf],
    read: impl Fn(&Path) -> Result<String, Error>,
    findings: &mut Findings,
) -> Vec<StoredLevel> {
    let (mut levels, mut first_files) = (Vec::new(), BTreeMap::new());
    for file in files {
        let level = read(file).and_then(|text| parse_level(&text, file, &mut findings.warnings));
        let Some(level) = findings.accept(level) else { continue };
        let first = *first_files.entry(level.id).or_insert(file);
        if first != file {
            let shared = if level.kind == LevelKind::Set { "records" } else { "progress" };
            let cause = format!("it plays the same as {}, so the two share their {shared}", first.display());
            findings.warnings.push(Error::in_file(file, cause));
        }
        levels.push(level);
    }
    levels
}
