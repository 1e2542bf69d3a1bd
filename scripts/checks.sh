# shellcheck shell=bash
# The parts of `./run test`. Any warning fails.

NATIVE=(--locked --workspace --exclude duelz)

check_lint() {
  need_sqlfluff
  cargo fmt --all --check
  cargo clippy "${NATIVE[@]}" --all-targets -- --deny warnings
  cargo clippy --locked --package duelz --features prerender --bins --examples --target wasm32-unknown-unknown -- --deny warnings
  biome ci --error-on-warnings --colors=off
  for project in scripts src/page{,/worker} src/leet99/tools{,/worker}; do
    tsc --project "$project"
  done
  node scripts/check-browsers.ts
  ruff format --check scripts src supabase
  ruff check scripts src supabase
  mypy --strict --cache-dir .local/mypy scripts src supabase
  sqlfluff lint --disable-progress-bar supabase/schemas
  shellcheck --external-sources run .ci/run scripts/*.sh
  actionlint .github/workflows/*.yml
  "$XTASK" generate --check
}

check_rust() {
  cargo test "${NATIVE[@]}" "$@"
}

# With the same packages selected as for their tests, nothing is compiled twice.
build_test_programs() {
  cargo build "${NATIVE[@]}" --bins --tests
}

check_browser() {
  need_chromium
  # Their Python is the desktop one that the judge's verdicts are compared with.
  need_linters
  [ -z "${TEST_FULL:-}" ] || need_other_browsers
  if [ -n "${TEST_S3:-}" ]; then
    has weed || from_conda_forge s3 seaweedfs=4.18
  fi
  build_test_programs
  "$XTASK" test-sites ${TEST_DEBUG:+--debug}
  playwright test --config tests/browser "$@"
}

# Each release builds itself, once, with its own `./run`.
build_release() {
  local number=$1 commit=$2 folder="$ROOT/.local/release-$1"
  [ ! -f "$folder/.built" ] || return 0
  git cat-file -e "$commit" || fail "This clone lacks release $number. Run: git fetch --unshallow"
  mkdir -p "$folder"
  git archive "$commit" | tar -x -C "$folder"
  timed "Building release $number" env -u CARGO_TARGET_DIR "$folder/run" build
  touch "$folder/.built"
}

check_release() {
  local release list='require("./tests/fixtures/releases/releases.json").map((each) => each.number + ":" + each.commit).join(" ")'
  for release in $(node --input-type=commonjs --print "$list"); do
    build_release "${release%:*}" "${release#*:}"
  done
  TEST_PROJECT=release check_browser "$@"
}

check_dx() {
  need_dx
  need_chromium
  TEST_PROJECT=dx playwright test --config tests/browser "$@"
}

check_parts() {
  local part
  for part in "$@"; do
    timed "Testing: $part" "check_$part"
  done
  say "Every check passed, in $SECONDS s"
}

run_checks() {
  local part=${1:-all}
  rm -rf .local/scratch
  [ $# -eq 0 ] || shift
  case "$part" in
    all) check_parts lint rust browser ;;
    full)
      # A missing browser is reported now, not after minutes of other tests.
      need_other_browsers
      TEST_FULL=1 check_parts lint rust browser release
      ;;
    lint | rust | browser | release | dx) timed "Testing: $part" "check_$part" "$@" ;;
    *) fail "There is no test part \"$part\". Choose lint, rust, browser, release, dx or full." ;;
  esac
}
