//! Makes the XM and WAV files in a sound folder from their masters. See `docs/makers/music.md`.

#[cfg(test)]
mod accompaniment_checks;
#[cfg(test)]
mod checks;
mod effect;
mod folder;
mod instrument;
mod module;
mod notation;
mod percussion;
mod player;
mod plucked;
mod sampler;
mod score;
mod signal;
mod source;
mod sustained;

use std::{env, fs, path::Path, process::ExitCode};

use anyhow::{Context, Result};

const USAGE: &str = "\
usage: band FOLDER         make the XM and WAV files in FOLDER from their masters
       band TUNE.xm OUT    record a tune as the cartridge plays it, to the WAV file OUT";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [folder] if !folder.starts_with('-') => remake(Path::new(folder)),
        [tune, out] if tune.ends_with(".xm") => record(tune, out),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn remake(folder: &Path) -> Result<()> {
    let mut assets = folder::tunes(folder)?;
    assets.extend(folder::effects(folder)?);
    // Rewriting an unchanged file would make cargo build the cartridge again.
    for asset in assets.iter().filter(|asset| !asset.is_up_to_date()) {
        fs::write(&asset.path, &asset.bytes).with_context(|| asset.path.display().to_string())?;
    }
    for asset in &assets {
        println!("{}: {} bytes, {}", asset.path.display(), asset.bytes.len(), asset.summary);
    }
    Ok(())
}

fn record(tune: &str, out: &str) -> Result<()> {
    let xm = fs::read(tune).with_context(|| tune.to_owned())?;
    let recording = player::Recording::of(&xm).with_context(|| tune.to_owned())?;
    recording.save(Path::new(out)).with_context(|| out.to_owned())
}
