//! Compiles the pictures in `gfx/`, the sounds in `sfx/` and the levels in `levels/` into Rust for the ROM to include.

mod build {
    pub mod art;
    pub mod folder;
    pub mod levels;
    pub mod sounds;
    pub mod tunes;
}

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() {
    println!("cargo::rerun-if-changed=gfx");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=sfx");
    println!("cargo::rerun-if-changed=crates/gba/start.ld");
    // A bad file is the level maker's slip: one line that names it, and no backtrace.
    if let Err(error) = compile() {
        println!("cargo::error={error:#}");
    }
}

fn compile() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    fs::write(out.join("art.rs"), build::art::compile(Path::new("gfx"))?)?;
    fs::write(out.join("levels.rs"), build::levels::compile(Path::new("levels"))?)?;
    fs::write(out.join("sounds.rs"), build::sounds::compile(Path::new("sfx"))?)?;
    fs::write(out.join("tunes.rs"), build::tunes::compile(Path::new("sfx/tunes"), &out)?)?;
    Ok(())
}
