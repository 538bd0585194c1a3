# shellcheck shell=bash
# Sourced by ./dev. Each need_NAME finds one thing or installs it, and leaves it on the PATH.

# shellcheck source=scripts/mgba.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/mgba.sh"

rust_version=1.95.0
cache=${XDG_CACHE_HOME:-$HOME/.cache}/boughfall
export PATH="$cache/bin:$cache/just/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

say() { printf 'dev: %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }

give_up() {
    say "could not install $1. Type this, then try again:"
    printf '    %s\n' "$2" >&2
    exit 1
}

# Installers chatter, and standard output belongs to the recipe.
need() {
    local name
    for name; do "need_$name" >&2; done
}

# The ways to install

as_root() {
    if ((EUID == 0)); then "$@"; else have sudo && sudo "$@"; fi
}

apt_install() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 "$@" >/dev/null
}

# Takes a description, then the package's name on Debian, Arch and Homebrew.
from_system() {
    local what=$1 debian=$2 arch=$3 homebrew=$4
    if have apt-get; then
        say "installing $what with apt-get"
        # A new machine has no package lists, and an old one has stale ones.
        apt_install "$debian" 2>/dev/null || { as_root apt-get update -qq && apt_install "$debian"; } ||
            give_up "$what" "sudo apt-get update && sudo apt-get install $debian"
    elif have pacman; then
        give_up "$what" "sudo pacman -S $arch"
    elif have brew || [[ $OSTYPE == darwin* ]]; then
        give_up "$what" "brew install $homebrew"
    else
        say "$what is missing. Install it with your package manager (Debian calls it $debian), then try again."
        exit 1
    fi
}

# Takes a folder, then packages. Fails if there is no conda client.
from_conda_forge() {
    local folder=$1 client
    shift
    for client in micromamba mamba conda; do
        have "$client" || continue
        say "installing $* from conda-forge into $folder"
        "$client" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" && return
    done
    return 1
}

# Takes a crate, its version, and any options.
from_cargo() {
    need_compiler
    need_rust
    say "building $1 $2 into $cache/bin"
    # From outside the tree, whose cargo configuration would build it for the console.
    (cd / && cargo install --quiet --locked --root "$cache" --version "$2" "${@:3}" "$1") ||
        give_up "$1" "(cd / && cargo install --locked --version '$2' $1)"
}

# Rust

# Takes a toolchain's folder and its name for rustup. Fails if a part is missing.
use_toolchain() {
    [[ -x $1/bin/cargo && -x $1/bin/cargo-clippy && -x $1/bin/rustfmt ]] || return
    [[ -f $1/lib/rustlib/src/rust/library/Cargo.lock ]] || return
    # The console has no prebuilt `core`, and a stable compiler builds one only with RUSTC_BOOTSTRAP.
    export PATH="$1/bin:$PATH" RUSTUP_TOOLCHAIN=$2 RUSTC_BOOTSTRAP=1
}

use_rustup_toolchain() {
    local rustc
    rustc=$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain "$rust_version" rustc 2>/dev/null) &&
        use_toolchain "${rustc%/bin/rustc}" "$rust_version"
}

need_rust() {
    local folder=$cache/rust-$rust_version
    local install=(toolchain install "$rust_version" --profile minimal --no-self-update -c rust-src -c clippy -c rustfmt)
    if use_rustup_toolchain || use_toolchain "$folder" "$folder"; then return; fi

    if have rustup; then
        say "installing Rust $rust_version with rustup"
        RUST_BACKTRACE=0 rustup "${install[@]}" && use_rustup_toolchain && return
    fi
    from_conda_forge "$folder" "rust=$rust_version" "rust-src=$rust_version" &&
        use_toolchain "$folder" "$folder" && return

    have rustup || give_up "Rust without rustup" "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
    give_up "Rust $rust_version" "rustup ${install[*]}"
}

# Everything else

need_compiler() {
    have "${CC:-cc}" && return
    [[ $OSTYPE != darwin* ]] || give_up "a C compiler" "xcode-select --install"
    from_system "a C compiler" build-essential base-devel gcc
}

# conda-forge has it ready made, while cargo takes minutes.
need_just() { have just || from_conda_forge "$cache/just" just || from_cargo just '^1.40'; }

need_gbafix() { have agb-gbafix || from_cargo agb-gbafix '^0.25'; }

need_mgba() {
    has_display || return 0
    find_mgba >/dev/null || from_system mGBA mgba-sdl mgba-qt mgba
}

need_libmgba() {
    if [[ -n ${HOMEBREW_PREFIX:-} ]]; then
        export C_INCLUDE_PATH=${C_INCLUDE_PATH:+$C_INCLUDE_PATH:}$HOMEBREW_PREFIX/include
        export LIBRARY_PATH=${LIBRARY_PATH:+$LIBRARY_PATH:}$HOMEBREW_PREFIX/lib
    fi
    "${CC:-cc}" -E - <<<'#include <mgba/flags.h>' &>/dev/null ||
        from_system "mGBA's library and headers" libmgba-dev libmgba mgba
}

# With a display that nobody sees, and programs that type on it and compare its pictures.
need_mednafen() {
    [[ $OSTYPE == linux* ]] || { say 'the Mednafen check runs only on Linux.'; exit 1; }
    export PATH=$PATH:/usr/games
    have mednafen || from_system Mednafen mednafen mednafen mednafen
    have Xvfb || from_system Xvfb xvfb xorg-server-xvfb xorg-server
    have xdotool || from_system xdotool xdotool xdotool xdotool
    have identify || from_system ImageMagick imagemagick imagemagick imagemagick
}

has_node() { have npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null; }

# Only the browser page needs it.
need_node() {
    has_node || export PATH=$cache/node/bin:$PATH
    has_node || from_conda_forge "$cache/node" 'nodejs>=20' || from_system Node.js npm npm node
    has_node || { say 'the page needs Node.js 20 or later, with npm. Install it from nodejs.org, then try again.'; exit 1; }
}

# The program must be of the library's own version. Unoptimised, it is built sooner.
need_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' "$(dirname -- "${BASH_SOURCE[0]}")/../Cargo.lock")
    [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
        from_cargo wasm-bindgen-cli "$version" --bin wasm-bindgen --debug --config profile.dev.debug=false
}

need_chromium() {
    [[ -n ${CHROMIUM:-} ]] || have chromium || from_system Chromium chromium chromium chromium
    CHROMIUM=${CHROMIUM:-$(command -v chromium)}
    export CHROMIUM
}

need_shellcheck() { have shellcheck || from_system ShellCheck shellcheck shellcheck shellcheck; }

need_cppcheck() { have cppcheck || from_system Cppcheck cppcheck cppcheck cppcheck; }
