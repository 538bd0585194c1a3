//! Compiles the C shim and links the system's libmgba.

use std::process::ExitCode;

const ADVICE: &str = "\
The playtests need a C compiler, and mGBA 0.10 with its headers. `./dev test` installs them, or type:
    Debian, Ubuntu:  sudo apt-get install build-essential libmgba-dev
    Arch:            sudo pacman -S base-devel libmgba
    macOS:           brew install mgba";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=shim");
    let mut shim = cc::Build::new();
    shim.files(["shim/shim.c", "shim/chip.c"]).warnings(true).extra_warnings(true).warnings_into_errors(true);
    if let Err(error) = shim.try_compile("shim") {
        eprintln!("{error}\n\n{ADVICE}");
        return ExitCode::FAILURE;
    }
    println!("cargo::rustc-link-lib=mgba");
    ExitCode::SUCCESS
}
