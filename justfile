# Start these through ./dev, which installs what they need and chooses the Rust toolchain.

set positional-arguments := true

# The playtests look for the ROM here, whatever the user's own cargo settings say.
export CARGO_TARGET_DIR := justfile_directory() / "target"
export BOUGHFALL_ROOT := justfile_directory()

host := '"$BOUGHFALL_ROOT/scripts/host"'

# List the recipes
help:
    @just --list --unsorted --list-heading '' --list-prefix './dev '

# Play the game in mGBA
[no-exit-message]
run *options: rom
    @scripts/play "$CARGO_TARGET_DIR/boughfall.gba" "$@"

# A game code that starts with 2 tells flash carts to provide SRAM.
# Build target/boughfall.gba
rom:
    @cargo build --release
    @agb-gbafix --title BOUGHFALL --gamecode 2BGH --output target/boughfall.gba target/thumbv4t-none-eabi/release/boughfall

# Build the browser page in target/web/. With --serve [--port PORT], serve it on localhost
[no-exit-message]
web *options: rom
    @scripts/web "$@"

# Put the ROM, the tool and their pages into an archive in target/, and the browser page into a zip
dist: rom
    @scripts/web --zip >&2
    @scripts/dist target/boughfall.gba

# Run the tests. Arguments go to cargo test
test *arguments: rom _example
    @{{ host }} test "$@"

# Run the tests that are too long for ./dev test
sweep: rom
    @{{ host }} test -- --ignored sweep_

# The example that opens crates/gba. The game is named too, so that the libraries keep their features.
_example:
    @cargo build --release --package boughfall --package boughfall-gba --example lantern
    @agb-gbafix --output target/lantern.gba target/thumbv4t-none-eabi/release/examples/lantern

# Lint the browser page, and play it in Chromium. Arguments go to Playwright
[no-exit-message]
web-test *arguments: web-lint
    @{{ host }} run boughfall-tool boughfall-tool --version >/dev/null
    @cd web && node_modules/.bin/playwright test "$@"

# Check the browser page's formatting and types, and lint it
web-lint: web
    cd web && npm run --silent lint

# Boot, play, save, sleep and reset in a second emulator
[no-exit-message]
mednafen: rom
    @scripts/mednafen target/boughfall.gba

# Check the formatting, and lint the Rust, the shell scripts and the C
lint:
    cargo fmt --all --check
    shellcheck --external-sources dev .ci/run scripts/*
    cppcheck --quiet --error-exitcode=1 --std=c11 --enable=warning,style,performance,portability crates/playtest/shim
    cargo clippy --release --package boughfall --package boughfall-gba --bins --examples -- -D warnings
    scripts/host clippy --all-targets -- -D warnings

# Format the Rust
fmt:
    @cargo fmt --all

# Run the desktop tool
[no-cd]
[no-exit-message]
tool *arguments:
    @{{ host }} run boughfall-tool boughfall-tool "$@"

# Write each screen as a PNG
[no-cd]
[no-exit-message]
shots *arguments: rom
    @{{ host }} run boughfall-playtest shots "$@"

# Renew the stored screens, and the pictures of the docs
[no-exit-message]
pictures *parts: rom
    @{{ host }} run boughfall-playtest pictures "$@"

# Print the load, the dropped frames and the lag
[no-cd]
[no-exit-message]
bench *arguments: rom
    @{{ host }} run boughfall-playtest bench "$@"

# Play five million frames of random buttons, or as many as are asked for
[no-exit-message]
soak *arguments: rom
    @{{ host }} run boughfall-playtest soak "$@"

# Rate the main path and the rounds of levels/seasons, and draw their charts for the docs
charts:
    @{{ host }} run boughfall-tool boughfall-tool rate --chart docs/pictures/main-path.svg $({{ host }} run boughfall-tool boughfall-tool path --files)
    @{{ host }} run boughfall-tool boughfall-tool rate --no-basket --chart docs/pictures/difficulty.svg levels/seasons/spring/* levels/seasons/summer/* levels/seasons/autumn/* levels/seasons/winter/*

# Make the pictures in gfx/ from their masters
[no-exit-message]
gfx *arguments:
    @{{ host }} run boughfall-easel easel gfx "$@"

# Make the music and effects in sfx/ from their masters
[no-exit-message]
sfx *arguments:
    @{{ host }} run boughfall-band band sfx "$@"

# Open a shell in which a bare `cargo run` works
[no-exit-message]
shell *arguments:
    @"${SHELL:-bash}" "$@"
