# shellcheck shell=bash
# Sets CHROMIUM to a browser for the tests. conda-forge has none, so it comes from elsewhere.
# The headless shell is preferred: it draws no browser windows, which halves the tests' time.

# Unpacks Debian's packages below .local/, which needs no root and leaves the system as it is.
unpack_debian_chromium() {
  local home="$TOOLS/headless-shell" package
  local apt=(apt-get -qq -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home/cache"
    -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
  say "Unpacking Debian's Chromium"
  mkdir -p "$home/lists/partial" "$home/cache/archives/partial" "$home/root"
  "${apt[@]}" update >&2 || return
  "${apt[@]}" install --yes --download-only --no-install-recommends --reinstall \
    chromium-headless-shell chromium-common fonts-dejavu-core >&2 || return
  for package in "$home"/cache/archives/*.deb; do
    dpkg-deb --extract "$package" "$home/root" || return
  done
  rm -rf "$home/lists" "$home/cache"
  cat >"$home/fonts.conf" <<FONTS
<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">root/usr/share/fonts</dir>
  <cachedir prefix="relative">font-cache</cachedir>
</fontconfig>
FONTS
  cat >"$home/chromium" <<'LAUNCHER'
#!/bin/sh
home=$(dirname "$0")
libraries="$home/root/usr/lib/$(uname -m)-linux-gnu"
export LD_LIBRARY_PATH="$libraries:$libraries/pulseaudio:$home/root/lib/$(uname -m)-linux-gnu"
export FONTCONFIG_FILE="$home/fonts.conf"
exec "$home/root/usr/lib/chromium/chromium-headless-shell" "$@"
LAUNCHER
  chmod +x "$home/chromium"
}

first_that_runs() {
  local name
  for name in "$@"; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

need_chromium() {
  local unpacked="$TOOLS/headless-shell/chromium"
  export CHROMIUM PLAYWRIGHT_BROWSERS_PATH="$TOOLS/playwright"
  [ -n "${CHROMIUM:-}" ] && return
  CHROMIUM=$(first_that_runs chromium-headless-shell "$unpacked") && return
  if grep -qs '^ID=debian' /etc/os-release && unpack_debian_chromium; then
    CHROMIUM=$(first_that_runs "$unpacked") && return
  fi
  CHROMIUM=$(first_that_runs chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") && return
  # With CHROMIUM empty, Playwright uses its own download.
  playwright install --only-shell chromium >&2 ||
    fail "No Chromium found. Install Chromium or Chrome, or set CHROMIUM to its path, then run this again."
}
