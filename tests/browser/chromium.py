"""Finds Chromium. Run as a program, its exit status says whether there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Tests browse a name that isn't localhost, because a home network's plain HTTP lacks what localhost has.
HOST = "table.test"
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # Whatever the machine's own language is.
    "--accept-lang=en-US",
]


def find(playwright):
    # The headless shell is the same engine without the browser round it, and plays a test in about half the time.
    names = [os.environ.get("LAMPLIGHT_CHROMIUM", ""), "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as started:
        sys.exit(find(started) is None)
