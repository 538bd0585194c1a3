//! Puts the cartridge's level files into this crate, so that an installed tool can name what a save holds, and print the
//! path. They are not checked here: the tool must build while a level is broken, to say what is wrong with it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let levels = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels");
    println!("cargo::rerun-if-changed={}", levels.display());
    let mut source = String::from("&[\n");
    for path in files_in(&levels) {
        let parts = path.strip_prefix(&levels).unwrap_or(&path).iter().map(|part| part.to_string_lossy());
        let name = parts.collect::<Vec<_>>().join("/");
        source += &format!("({name:?}, include_bytes!({:?})),\n", path.to_string_lossy());
    }
    source += "]\n";
    fs::write(PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it")).join("shipped.rs"), source)
}

/// In a folder and in all below it, but for hidden ones.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = shown
        .map(|entry| entry.path())
        .flat_map(|it| if it.is_file() { vec![it] } else { files_in(&it) })
        .collect();
    files.sort();
    files
}
