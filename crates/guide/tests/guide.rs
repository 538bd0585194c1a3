//! The guide, followed to the letter.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;
use boughfall_guide::{Edit, Tree};

/// All that a build reads. The copy lies inside the tree, where cargo finds the tree's own configuration.
const SOURCES: &[&str] =
    &["Cargo.lock", "Cargo.toml", "build", "build.rs", "crates", "gfx", "levels", "sfx", "src"];

static ROOT: LazyLock<&Path> =
    LazyLock::new(|| Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap());
static COPY: LazyLock<PathBuf> = LazyLock::new(|| follow_the_guide().expect("docs/guide.md fits the tree"));

fn follow_the_guide() -> Result<PathBuf> {
    let mut tree = Tree::read(&ROOT, SOURCES)?;
    for edit in Edit::all_in(&fs::read_to_string(ROOT.join("docs/guide.md"))?)? {
        tree.apply(&edit)?;
    }
    // The copy shares the tree's built dependencies. With the same version, cargo would take its crates for the tree's too.
    let [old, new] = [env!("CARGO_PKG_VERSION"), "0.0.0-guide"].map(|it| format!("version = \"{it}\"\n"));
    tree.apply(&Edit::Replace { path: "Cargo.toml".into(), old, new })?;
    let copy = ROOT.join("target/guide");
    tree.write(&copy)?;
    Ok(copy)
}

/// Runs on the copy, and gives what it printed.
fn cargo(working_folder: &Path, artefacts: &str, arguments: &str) -> String {
    let output = Command::new(env!("CARGO"))
        .current_dir(working_folder)
        .args(arguments.split_whitespace())
        .args(["--offline", "--manifest-path"])
        .arg(COPY.join("Cargo.toml"))
        .arg("--target-dir")
        .arg(ROOT.join(artefacts))
        .output()
        .unwrap();
    let printed = [output.stderr, output.stdout].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(output.status.success(), "{}", printed.concat());
    printed.concat()
}

#[test]
fn the_guides_code_compiles_for_the_console() {
    let printed = cargo(&COPY, "target", "check --release --package boughfall");
    assert!(!printed.contains("warning"), "{printed}");
}

/// As `scripts/host` would run them, but without optimising the two crates, which takes longer than the tests.
#[test]
fn the_guides_own_tests_pass() {
    let arguments = "test --profile host --workspace --exclude boughfall --exclude boughfall-gba
        --config profile.host.package.boughfall-logic.opt-level=0
        --config profile.host.package.boughfall-formats.opt-level=0
        --test ten_shots --test drip";
    let printed = cargo(Path::new("/"), "target/host-build", arguments);
    assert_eq!(printed.matches("test result: ok. 1 passed").count(), 2, "{printed}");
}

#[test]
fn a_page_that_no_longer_fits_is_refused() {
    let follow = |blocks: &str| -> Result<String> {
        let mut tree = Tree::default();
        let page = format!("```rust\n// a.rs\none\ntwo\ntwo\n```\n```sh\nls\n```\n{blocks}");
        Edit::all_in(&page)?.iter().try_for_each(|edit| tree.apply(edit))?;
        Ok(tree.text("a.rs")?.into())
    };
    assert_eq!(follow("```diff\n--- a.rs\n one\n-two\n+2\n```").unwrap(), "one\n2\ntwo\n");
    for (blocks, complaint) in [
        ("```diff\n--- a.rs\n-ne\n```", "has these lines 0 times"),
        ("```diff\n--- a.rs\n-two\n```", "has these lines 2 times"),
        ("```diff\n--- b.rs\n-one\n```", "there is no b.rs"),
        ("```diff\n--- a.rs\none\n```", "has no mark"),
        ("```diff\n-one\n```", "names no file"),
        ("```rust\nfn main() {}\n```", "names no file"),
        ("```rust\n// a.rs\n```", "is there already"),
    ] {
        let error = follow(blocks).unwrap_err().to_string();
        assert!(error.contains(complaint), "{blocks}: {error}");
    }
}
