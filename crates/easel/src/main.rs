//! `easel PATH...` writes `NAME.png` beside each master, `NAME.pix` or `NAME.svg`, in the given files and
//! folders.

mod picture;
mod pix;
mod svg;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, bail, ensure};

use picture::Picture;

const USAGE: &str = "usage: easel PATH...\nWrites NAME.png beside each NAME.pix or NAME.svg.";

fn main() -> ExitCode {
    match run(&env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(paths: &[PathBuf]) -> Result<()> {
    ensure!(!paths.is_empty() && !paths.iter().any(|path| path == "--help" || path == "-h"), USAGE);
    for path in paths {
        for master in masters(path)? {
            let Some(picture) = render(&master)? else { continue };
            let png = master.with_extension("png");
            // Writing an unchanged picture would make cargo build the cartridge again.
            if !is_current(&png, &picture) {
                picture.save(&png).with_context(|| png.display().to_string())?;
            }
        }
    }
    Ok(())
}

/// The file itself, or every master under a folder, with the pixel maps first.
fn masters(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for path in formats::folder::entries(path).with_context(|| path.display().to_string())? {
        if path.is_dir() || matches!(extension(&path), "pix" | "svg") {
            found.extend(masters(&path)?);
        }
    }
    found.sort_by(|a, b| (extension(a), a).cmp(&(extension(b), b)));
    Ok(found)
}

fn render(master: &Path) -> Result<Option<Picture>> {
    let name = || master.display().to_string();
    let text = || fs::read_to_string(master).with_context(name);
    match extension(master) {
        "pix" => pix::render(master, &text()?),
        "svg" => svg::render(&text()?).map(Some).with_context(name),
        _ => bail!("{}: not a folder, a .pix file or an .svg file", name()),
    }
}

fn is_current(png: &Path, picture: &Picture) -> bool {
    Picture::load(png).is_ok_and(|saved| saved == *picture)
}

fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_png_in_gfx_matches_its_master() -> Result<()> {
        let mut stale = Vec::new();
        for master in masters(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../gfx"))? {
            if render(&master)?.is_some_and(|picture| !is_current(&master.with_extension("png"), &picture)) {
                stale.push(master);
            }
        }
        assert!(stale.is_empty(), "run `./dev gfx`: the PNG files of {stale:#?} are out of date");
        Ok(())
    }
}
