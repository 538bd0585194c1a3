//! Finds the masters in a sound folder and makes the file that belongs to each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{effect, module, player::Recording, score::Score, source::Source};

pub struct Asset {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Measurements for the composer to read.
    pub summary: String,
}

impl Asset {
    pub fn is_up_to_date(&self) -> bool {
        fs::read(&self.path).is_ok_and(|on_disk| on_disk == self.bytes)
    }
}

pub fn tunes(folder: &Path) -> Result<Vec<Asset>> {
    files_in(&folder.join("tunes"), "score")?.iter().map(|master| tune(master)).collect()
}

fn tune(master: &Path) -> Result<Asset> {
    let score = Score::parse(&Source::read(master)?)?;
    let bytes = module::write(&score).with_context(|| master.display().to_string())?;
    let recording = Recording::of(&bytes)?;
    let summary =
        format!("{:.1} s, {:.1} dBFS RMS, peak {}", recording.seconds(), recording.dbfs(), recording.peak());
    Ok(Asset { path: master.with_extension("xm"), bytes, summary })
}

pub fn effects(folder: &Path) -> Result<Vec<Asset>> {
    let master = folder.join("effects/effects.recipe");
    let asset = |effect: &effect::Effect| {
        let path = master.with_file_name(format!("{}.wav", effect.name));
        Ok(Asset { path, bytes: effect.to_wav()?, summary: format!("peak {}", effect.peak) })
    };
    effect::parse(&Source::read(&master)?)?.iter().map(asset).collect()
}

pub fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = formats::folder::entries(folder).with_context(|| folder.display().to_string())?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(paths)
}
