//! `sfx/effects/name.wav` becomes `effects::NAME`, and `sfx/tunes/accompaniment.txt` becomes `PARTS`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use formats::folder::has_extension;

use super::folder::{entries, name_of};

pub fn compile(sfx: &Path) -> Result<String> {
    let mut code = String::from("pub mod effects {\nuse super::{Aligned, Effect};\n");
    for path in entries(&sfx.join("effects"), |path| has_extension(path, "wav"))? {
        let (name, bytes) = (name_of(&path).to_uppercase(), formats::wav::read(&path, mixer::RATE)?);
        writeln!(code, "pub static {name}: Effect = &Aligned(*b\"{}\").0;", bytes.escape_ascii())?;
    }
    let path = sfx.join("tunes/accompaniment.txt");
    Ok(code + "}\n" + &parts(&path).with_context(|| path.display().to_string())?)
}

fn parts(path: &Path) -> Result<String> {
    let mut code = String::from("static PARTS: &[(&agb_tracker::Track, &[u8])] = &[\n");
    for line in fs::read_to_string(path)?.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        let Some(tune) = words.next() else { continue };
        let level =
            |sign| ".1234".find(sign).with_context(|| format!("{tune}: `{sign}` is not a dot or 1 to 4"));
        let rows = words.flat_map(str::chars).map(level).collect::<Result<Vec<_>>>()?;
        writeln!(code, "(&tunes::{}, &{rows:?}),", tune.to_uppercase())?;
    }
    Ok(code + "];\n")
}
