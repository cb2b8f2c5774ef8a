"""Finding a Chromium, and keeping it on loopback."""

import shutil

import pytest

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
LAUNCH = {
    "executable_path": CHROMIUM,
    "args": ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"],
}
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="install Chromium, and put it on PATH")
