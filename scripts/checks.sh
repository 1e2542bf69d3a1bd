# shellcheck shell=bash
# The parts of `./run test`. Any warning fails.

check_lint() {
  need_linters
  say "Format and lint"
  cargo fmt --all --check
  cargo clippy --locked --workspace --exclude duelz --all-targets -- --deny warnings
  cargo clippy --locked --package duelz --features prerender --bins --examples --target wasm32-unknown-unknown -- --deny warnings
  biome ci --error-on-warnings --colors=off
  for project in scripts src/page{,/worker} src/leet99/tools{,/worker}; do
    tsc --project "$project"
  done
  ruff format --check scripts src supabase
  ruff check scripts src supabase
  mypy --strict --cache-dir .local/mypy scripts src supabase
  shellcheck --external-sources run .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  "$XTASK" generate --check
}

check_rust() {
  say "Rules, client and SQL"
  cargo test --locked --workspace --exclude duelz "$@"
}

check_browser() {
  need_chromium
  # Their Python is the desktop one that the judge's verdicts are compared with.
  need_linters
  if [ -n "${TEST_S3:-}" ]; then
    has weed || from_conda_forge s3 seaweedfs=4.18
  fi
  say "Browser"
  cargo build --locked --package referee-tests --bins
  "$XTASK" test-sites ${TEST_DEBUG:+--debug}
  playwright test --config tests/browser "$@"
}

# Release 1 builds itself, once, with its own `./run`.
check_release() {
  local commit=1f6c7030748acb2ce85c1c87c65f0775ab967ebb folder="$ROOT/.local/release-1"
  if [ ! -f "$folder/.built" ]; then
    git cat-file -e "$commit" || fail "This clone lacks release 1. Run: git fetch --unshallow"
    say "Building release 1"
    mkdir -p "$folder"
    git archive "$commit" | tar -x -C "$folder"
    env -u CARGO_TARGET_DIR "$folder/run" build
    touch "$folder/.built"
  fi
  RELEASE_1_FOLDER=$folder check_browser "$@"
}

run_checks() {
  local part=${1:-all}
  rm -rf .local/scratch
  [ $# -eq 0 ] || shift
  case "$part" in
    all)
      for part in lint rust browser; do
        "check_$part"
      done
      say "Every check passed"
      ;;
    lint | rust | browser | release) "check_$part" "$@" ;;
    *) fail "There is no test part \"$part\". Choose lint, rust, browser or release." ;;
  esac
}
