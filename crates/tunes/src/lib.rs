//! Reads XM tunes, and resamples their notes ahead of the console.
//!
//! A tracker plays a sample at another pitch by stepping through it at another speed. On the console that takes twice
//! as long as playing it straight, and there is no time to interpolate. So the build makes a sample for each note.
//!
//! ```
//! let xm = std::fs::read("../../sfx/tunes/win.xm")?;
//! let mut tracks = [boughfall_tunes::read(&xm)?];
//! boughfall_tunes::resample_notes(&mut tracks);
//! let mut notes = tracks[0].pattern_data.iter().filter(|slot| slot.sample != 0);
//! assert!(notes.all(|slot| slot.speed == 1.into()));
//! # anyhow::Ok(())
//! ```
#![warn(missing_docs)]

mod choice;
mod resampling;

use std::fs;
use std::path::Path;

pub use agb_tracker_interop::Track;
use anyhow::{Context, Result, anyhow};
pub use choice::{NOTE_BYTES, resample_notes, resample_notes_within};
use xmrs::xm::xmmodule::XmModule;

/// A tune as its file has it.
///
/// # Errors
/// If that is no XM module.
pub fn read(xm: &[u8]) -> Result<Track> {
    let module = XmModule::load(xm).map_err(|error| anyhow!("cannot read the module: {error}"))?;
    Ok(agb_xm_core::parse_module(&module.to_module()))
}

/// The tunes of these files, as a cartridge with all of them plays them.
///
/// # Errors
/// If one cannot be read. The error names it.
pub fn as_on_the_cartridge(paths: &[impl AsRef<Path>]) -> Result<Vec<Track>> {
    let read_file = |path: &Path| read(&fs::read(path)?);
    let tracks = paths
        .iter()
        .map(|path| read_file(path.as_ref()).with_context(|| path.as_ref().display().to_string()));
    let mut tracks = tracks.collect::<Result<Vec<_>>>()?;
    resample_notes(&mut tracks);
    Ok(tracks)
}
