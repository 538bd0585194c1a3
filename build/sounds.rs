//! `sfx/tunes/name.xm` becomes `tunes::NAME`, and `sfx/effects/name.wav` becomes `effects::NAME`.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use formats::folder::has_extension;

use super::folder::{entries, name_of};

pub fn compile(sfx: &Path) -> Result<String> {
    let mut code = String::from("pub mod tunes {\n");
    for path in entries(&sfx.join("tunes"), |path| has_extension(path, "xm"))? {
        let name = name_of(&path).to_uppercase();
        writeln!(code, "pub static {name}: agb_tracker::Track = agb_tracker::include_xm!({path:?});")?;
    }
    code += "}\npub mod effects {\nuse super::{Aligned, Effect};\n";
    for path in entries(&sfx.join("effects"), |path| has_extension(path, "wav"))? {
        let (name, bytes) = (name_of(&path).to_uppercase(), formats::wav::read(&path, mixer::RATE)?);
        writeln!(code, "pub static {name}: Effect = &Aligned(*b\"{}\").0;", bytes.escape_ascii())?;
    }
    Ok(code + "}\n")
}
