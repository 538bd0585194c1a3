//! `sfx/tunes/name.xm` becomes `tunes::NAME`, and `sfx/effects/name.wav` becomes `effects::NAME`.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use formats::folder::has_extension;

use super::folder::{entries, name_of};

pub fn compile(sfx: &Path) -> Result<String> {
    let mut code = String::new();
    for (folder, extension, kind, include) in [
        ("tunes", "xm", "agb_tracker::Track", "agb_tracker::include_xm"),
        ("effects", "wav", "agb::sound::mixer::SoundData", "agb::include_wav"),
    ] {
        writeln!(code, "pub mod {folder} {{")?;
        for path in entries(&sfx.join(folder), |path| has_extension(path, extension))? {
            writeln!(code, "pub static {}: {kind} = {include}!({path:?});", name_of(&path).to_uppercase())?;
        }
        writeln!(code, "}}")?;
    }
    Ok(code)
}
