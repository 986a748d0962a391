#!/usr/bin/env bash
# Installs from Debian what the browser tests need and PATH lacks. Needs root.
set -euo pipefail

missing=()
lacks() { ! type -P "$@" >/dev/null; }
if lacks chromium-headless-shell && lacks chromium && [ -z "${CHROME_PATH:-}" ]; then
  missing+=(chromium-headless-shell)
fi
if lacks WebKitWebDriver xvfb-run xauth; then missing+=(webkit2gtk-driver xvfb xauth); fi
[ ${#missing[@]} -gt 0 ] || exit 0

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
