# shellcheck shell=bash
# WebKit and Firefox with their drivers, for `./run test full`.

need_other_browsers() {
  has geckodriver || from_conda_forge firefox firefox=157.0 geckodriver=0.37.1
  # WebKitGTK finds its helper programs at fixed paths, so it can't be unpacked below .local/.
  has WebKitWebDriver || fail "These tests need WebKit. On Debian or Ubuntu, run: sudo apt-get install webkit2gtk-driver xvfb xauth"
}
