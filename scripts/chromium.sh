# shellcheck shell=bash
# Sets CHROMIUM to a browser for the tests. conda-forge has none, so it comes from elsewhere.

# Unpacks Debian's packages below .local/, which needs no root and leaves the system as it is.
unpack_debian_chromium() {
  local home="$TOOLS/chromium" package
  local apt=(apt-get -qq -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home/cache"
    -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
  say "Unpacking Debian's Chromium"
  mkdir -p "$home/lists/partial" "$home/cache/archives/partial" "$home/root"
  "${apt[@]}" update >&2 || return
  "${apt[@]}" install --yes --download-only --no-install-recommends chromium fonts-dejavu-core >&2 || return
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
exec "$home/root/usr/lib/chromium/chromium" "$@"
LAUNCHER
  chmod +x "$home/chromium"
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "$TOOLS/chromium/chromium"; do
    "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

need_chromium() {
  export CHROMIUM PLAYWRIGHT_BROWSERS_PATH="$TOOLS/playwright"
  [ -n "${CHROMIUM:-}" ] && return
  CHROMIUM=$(find_chromium) && return
  if grep -qs '^ID=debian' /etc/os-release && unpack_debian_chromium; then
    CHROMIUM=$(find_chromium) && return
  fi
  # With CHROMIUM empty, Playwright uses its own download.
  playwright install --no-shell chromium >&2 ||
    fail "No Chromium found. Install Chromium or Chrome, or set CHROMIUM to its path, then run this again."
}
