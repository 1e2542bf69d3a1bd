# shellcheck shell=bash
# Finds or installs each tool. Whatever is installed goes below .local/ and nowhere else.

TOOLS="$ROOT/.local/tools"
RUST_RELEASE=1.96
MICROMAMBA_RELEASE=2.3.3-0

say() { printf '\033[33m▸\033[0m %s\n' "$*" >&2; }

fail() {
  printf '\033[31merror:\033[0m %s\n' "$*" >&2
  exit 1
}

# timed STEP COMMAND...
timed() {
  local step=$1 started=$SECONDS
  shift
  say "$step"
  "$@"
  printf '  %s took %d s\n' "$step" $((SECONDS - started)) >&2
}

has() { command -v "$1" >/dev/null 2>&1; }

# The first number in a tool's own version line.
major_version() { "$1" --version 2>/dev/null | grep -oE '[0-9]+' | head -n 1; }

at_least() { has "$1" && [ "$(major_version "$1")" -ge "$2" ] 2>/dev/null; }

download_micromamba() {
  local platform url
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) platform=linux-64 ;;
    Linux-aarch64) platform=linux-aarch64 ;;
    Darwin-x86_64) platform=osx-64 ;;
    Darwin-arm64) platform=osx-arm64 ;;
    *) fail "Set-up knows Linux and macOS on x86-64 and Arm, not $(uname -sm). On Windows, use WSL." ;;
  esac
  url="https://github.com/mamba-org/micromamba-releases/releases/download/$MICROMAMBA_RELEASE/micromamba-$platform"
  say "Downloading micromamba"
  mkdir -p "$TOOLS"
  if has curl; then
    curl --fail --location --progress-bar --connect-timeout 20 --output "$TOOLS/micromamba.part" "$url"
  else
    wget --timeout=20 --tries=2 --output-document "$TOOLS/micromamba.part" "$url"
  fi || fail "Could not download $url. Install micromamba, mamba or conda yourself, then run this again."
  chmod +x "$TOOLS/micromamba.part"
  mv "$TOOLS/micromamba.part" "$TOOLS/micromamba"
}

package_manager() {
  local name
  for name in micromamba mamba conda; do
    command -v "$name" && return
  done
  [ -x "$TOOLS/micromamba" ] || download_micromamba
  echo "$TOOLS/micromamba"
}

# from_conda_forge FOLDER PACKAGE=VERSION...
from_conda_forge() {
  local prefix="$TOOLS/$1" manager
  shift
  # Conda packages hold absolute paths, so a moved checkout installs them again.
  if [ "$(cat "$prefix/.installed" 2>/dev/null)" != "$prefix $*" ]; then
    manager=$(package_manager) || exit
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX="$TOOLS/cache" CONDA_PKGS_DIRS="$TOOLS/cache/pkgs" CONDA_REGISTER_ENVS=false \
      "$manager" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 ||
      fail "Could not install $*. Check the network and that 6 GB of disk is free, then run this again."
    echo "$prefix $*" >"$prefix/.installed"
  fi
  PATH="$prefix/bin:$PATH"
}

# Lints and the pages' sizes depend on the compiler, so only one release fits.
rust_fits() {
  rustc --version 2>/dev/null | grep -q "^rustc $RUST_RELEASE\." &&
    [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ] &&
    cargo clippy --version >/dev/null 2>&1 &&
    cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  rust_fits || from_conda_forge rust {rust,rust-src,rust-std-wasm32-unknown-unknown}"=$RUST_RELEASE.0"
  if [ "$(uname -s)" = Darwin ]; then
    xcode-select -p >/dev/null 2>&1 || fail "Rust needs Apple's linker. Run: xcode-select --install"
  elif ! has cc; then
    ln -sf "$TOOLS/rust/bin/$(uname -m)-conda-linux-gnu-cc" "$TOOLS/rust/bin/cc" 2>/dev/null ||
      fail "Rust needs a C compiler to link. Install gcc, then run this again."
  fi
  # An existing download cache is reused; a new one stays in the checkout.
  [ -d "${CARGO_HOME:-${HOME:-}/.cargo}" ] || export CARGO_HOME="$TOOLS/cargo"
}

need_site_tools() {
  at_least wasm-opt 121 || from_conda_forge binaryen binaryen=121
  from_conda_forge resvg resvg=0.47.0
}

# The data folder belongs to one major version, so a newer server doesn't fit either.
need_postgres() {
  local folder
  for folder in "$(dirname "$(command -v postgres || echo /)")" /usr/lib/postgresql/17/bin /opt/homebrew/opt/postgresql@17/bin; do
    if [ -x "$folder/initdb" ] && [ "$(major_version "$folder/postgres")" = 17 ]; then
      PATH="$folder:$PATH"
      return
    fi
  done
  from_conda_forge postgres postgresql=17.10
}

# Supabase Lite leaves files open, which Node 24 warns of and later releases make an error.
need_node() {
  { [ "$(major_version node)" = 24 ] && has npm; } || from_conda_forge node nodejs=24.16.0
  if ! cmp -s package-lock.json node_modules/.installed; then
    say "Installing npm packages"
    npm ci --ignore-scripts --no-audit --no-fund --cache "$TOOLS/npm" >&2 ||
      fail "npm could not install the packages. Check the network, then run this again."
    cp package-lock.json node_modules/.installed
  fi
  PATH="$ROOT/node_modules/.bin:$PATH"
}

need_linters() {
  # What they report changes between releases, so the machine's own don't fit.
  from_conda_forge linters shellcheck=0.11.0 actionlint=1.7.12 ruff=0.16.9 mypy=2.3.0 python=3.11
}

# conda-forge has no SQL linter.
need_sqlfluff() {
  local release=4.5.0
  need_linters
  sqlfluff --version 2>/dev/null | grep -q "$release\$" || python -m pip install --quiet --no-cache-dir "sqlfluff==$release"
}

# The version that Cargo.lock has of a crate.
locked_version() { grep -A 1 "^name = \"$1\"\$" Cargo.lock | grep -oE '[0-9]+\.[0-9.]+'; }

# Neither is on conda-forge. Unoptimised, they take a third of the time to compile.
need_dx() {
  PATH="$TOOLS/dx/bin:$PATH"
  compile_tool dx dioxus-cli "$(locked_version dioxus)" --locked
  compile_tool wasm-bindgen wasm-bindgen-cli "$(locked_version wasm-bindgen)"
}

# compile_tool PROGRAM CRATE VERSION [FLAG]
compile_tool() {
  "$1" --version 2>/dev/null | grep -q " $3" ||
    timed "Compiling $1" cargo install --debug --root "$TOOLS/dx" "$2@$3" "${@:4}"
}
