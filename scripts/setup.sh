# shellcheck shell=bash
# Finds or installs tools for the other scripts, which source this file from the project's root.
#
# A tool on PATH is used if it fits. Rust's wasm32 target comes from rustup, else with a whole toolchain from
# conda-forge. Other tools come from conda-forge where micromamba is installed, else from their makers' releases, else
# from cargo, and go into .tools/. Failing that, the script stops and says what to install.

tools=$PWD/.tools
export PATH="$tools/bin:$tools/env/bin:$tools/python/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true

conda_rust=1.96.0
trunk_version=0.21.14
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The command and the crate share a private format, so their versions must be the same.
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

trax_version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | sed -n 1p; }

has() { command -v "$1" >/dev/null; }

version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

# has_version COMMAND OLDEST
has_version() {
  local version
  version=$(version_of "$1") && printf '%s\n' "$2" "$version" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# from_cargo CRATE [OPTION...]
from_cargo() {
  say "Building $1 into .tools/; this takes a few minutes, once"
  # These tools run for seconds, so optimising them would cost more time than it saves.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet --root "$tools" --force "$@" && hash -r
}

# This machine, as the names of ready builds give it.
platform() {
  local processor
  processor=$(uname -m | sed s/arm64/aarch64/)
  case $(uname -s) in
    Darwin) echo "$processor-apple-darwin" ;;
    *) echo "$processor-unknown-linux-musl" ;;
  esac
}

# from_release COMMAND URL [TAR-OPTION...]: a ready build, if there is a network and the build runs here.
from_release() {
  local folder status=0
  folder=$(mktemp -d)
  mkdir -p "$tools/bin"
  curl --fail --silent --location --connect-timeout 5 --max-time 120 --output "$folder/download" "$2" &&
    tar -xzf "$folder/download" -C "$folder" "${@:3}" && "$folder/$1" --version &&
    mv "$folder/$1"* "$tools/bin/" && hash -r || status=$?
  rm -rf "$folder"
  return "$status"
}

# from_conda PACKAGE...
from_conda() {
  has micromamba || return
  local action=create
  [[ -d $tools/env/conda-meta ]] && action=install
  say "Installing $* from conda-forge into .tools/"
  micromamba "$action" --yes --quiet --prefix "$tools/env" --channel conda-forge "$@" && hash -r
}

# from_apt PACKAGE...
from_apt() {
  [[ $EUID == 0 ]] && has apt-get || return
  say "Installing $* with apt"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" && hash -r
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; }

need_rust() {
  if has cargo && has_version rustc "$oldest_rust"; then
    has_wasm_target && return
    say "Adding Rust's wasm32 target"
    has rustup && rustup target add wasm32-unknown-unknown && has_wasm_target && return
  elif has rustup && rustup toolchain install stable --no-self-update --target wasm32-unknown-unknown; then
    # The user's default toolchain is too old, and is left as it is.
    export RUSTUP_TOOLCHAIN=stable
    has_version rustc "$oldest_rust" && return
    unset RUSTUP_TOOLCHAIN
  fi
  from_conda "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust" ||
    fail "Rust $oldest_rust or later is needed, with its wasm32 target. Install rustup (https://rustup.rs)," \
      "then run: rustup update stable && rustup target add wasm32-unknown-unknown"
}

# need_target TARGET: Rust's library for it, and a C compiler for SQLite.
need_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1" ||
    fail "Rust's target $1 is needed: rustup target add $1"
  case $1 in
    *-linux-musl) has musl-gcc || from_apt musl-tools || fail "musl-gcc is needed. On Debian: sudo apt-get install musl-tools" ;;
    x86_64-pc-windows-gnu)
      has x86_64-w64-mingw32-gcc || from_apt gcc-mingw-w64-x86-64 ||
        fail "MinGW is needed. On Debian: sudo apt-get install gcc-mingw-w64-x86-64"
      ;;
  esac
}

need_node() {
  has_version node 20.19 || from_conda "nodejs>=20.19" ||
    fail "Node.js 20.19 or later is needed: https://nodejs.org"
}

need_trunk() {
  local releases=https://github.com/trunk-rs/trunk/releases/download
  has_version trunk "$trunk_version" || from_conda "trunk>=$trunk_version" ||
    from_release trunk "$releases/v$trunk_version/trunk-$(platform).tar.gz" ||
    from_cargo trunk --version "$trunk_version" --locked ||
    fail "Trunk $trunk_version or later is needed: cargo install --locked trunk"
}

need_wasm_bindgen() {
  local release=https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$bindgen_version
  # Its default features only add TLS to the test runner.
  [[ $(version_of wasm-bindgen) == "$bindgen_version" ]] ||
    from_release wasm-bindgen "$release/wasm-bindgen-$bindgen_version-$(platform).tar.gz" --strip-components=1 ||
    from_cargo wasm-bindgen-cli --version "$bindgen_version" --no-default-features ||
    fail "wasm-bindgen $bindgen_version is needed: cargo install wasm-bindgen-cli --version $bindgen_version"
}

need_wasm_opt() {
  # Trunk downloads a wasm-opt where there is none, but would use an old one that it found.
  has_version wasm-opt 116 || from_conda "binaryen>=116" || ! has wasm-opt ||
    fail "the wasm-opt on PATH is too old: install Binaryen 116 or later, or remove it"
}

need_wasm_pack() {
  has_version wasm-pack 0.13 || from_conda "wasm-pack>=0.14.0" || from_cargo wasm-pack --version 0.14.0 --locked ||
    fail "wasm-pack 0.13 or later is needed: cargo install --locked wasm-pack"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy ||
    fail "rustfmt and clippy are needed: rustup component add rustfmt clippy"
  has shellcheck || from_conda shellcheck || from_apt shellcheck ||
    fail "ShellCheck is needed: install your system's shellcheck package"
  # Neither Debian nor cargo has it, so not everyone can be asked for it. The workflow itself always has it.
  has actionlint || from_conda actionlint || say "Without actionlint, the GitHub workflow will not be checked"
}

need_python() {
  has_version python3 3.10 || from_conda "python>=3.10" || fail "Python 3.10 or later is needed, for the starter bot"
  has_version ruff 0.6 && has_version mypy 1.10 && return
  say "Installing Ruff and mypy into .tools/"
  { python3 -m venv "$tools/python" && "$tools/python/bin/pip" install --quiet ruff mypy && hash -r; } ||
    from_conda ruff mypy || fail "Ruff and mypy are needed: pip install ruff mypy"
}

need_node_packages() { node scripts/site/install-packages.mjs; }

# adopt NAME OTHER...: the tests look for a browser by one name, so one that goes by another is given that one too.
adopt() {
  local name=$1 other browser
  has "$name" && return
  for other in "${@:2}"; do
    browser=$(command -v "$other") || continue
    mkdir -p "$tools/bin"
    printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$browser" >"$tools/bin/$name"
    chmod +x "$tools/bin/$name"
    return
  done
  return 1
}

need_chromium() {
  local others=(chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  { adopt chromium "${others[@]}" && has chromedriver; } || from_apt chromium chromium-driver ||
    fail "Chromium or Chrome is needed on PATH, with its chromedriver." \
      "On Debian: sudo apt-get install chromium chromium-driver"
}

need_firefox() {
  adopt firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox ||
    { from_apt firefox-esr && adopt firefox firefox-esr; } ||
    fail "Firefox is needed on PATH. On Debian: sudo apt-get install firefox-esr"
}

# Newer releases of Debian and Ubuntu have renamed it. Older ones know the new name too, but have no version of it.
webkit_package() {
  if [[ -n $(apt-cache madison webkitgtk-webdriver 2>/dev/null) ]]; then echo webkitgtk-webdriver; else echo webkit2gtk-driver; fi
}

need_webkit() {
  { has WebKitWebDriver && has Xvfb; } || { from_apt xvfb && from_apt "$(webkit_package)"; } ||
    fail "WebKitGTK's WebKitWebDriver and Xvfb are needed on PATH." \
      "On Debian or Ubuntu: sudo apt-get install $(webkit_package) xvfb"
}

need_build_tools() {
  need_rust
  need_node
  need_node_packages
  need_trunk
  need_wasm_opt
  need_wasm_bindgen
}

need_test_tools() {
  need_chromium
  need_build_tools
  need_linters
}

need_full_test_tools() {
  need_firefox
  need_webkit
  need_python
  need_wasm_pack
}

print_path_line() {
  say "To run trunk and wasm-pack yourself, put the tools on PATH:"
  # shellcheck disable=SC2016 # $PATH is for the reader's shell to expand.
  printf 'export PATH=%q:%q:"$PATH"\n' "$tools/bin" "$tools/env/bin"
}
