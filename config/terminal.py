"""What the command does for a person at a terminal, and not for a pipe or a service."""

import io
import os
import sys
import threading
import webbrowser

import segno
from django.core.management.color import supports_color

WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def print_any_letter() -> None:
    """Windows gives a pipe a code page, and none has every letter that a campaign's name may have."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def show_qr_code(link: str) -> None:
    if not sys.stdout.isatty():
        return
    drawn = io.StringIO()
    # Half blocks need no escape codes, which Windows' older console would print. That console is dark, as they need.
    segno.make_qr(link).terminal(drawn, border=2, compact=sys.stdout.encoding.lower() == "utf-8")
    for line in drawn.getvalue().splitlines():
        print(WHITE_ON_BLACK.format(line) if supports_color() else line)


def open_browser(link: str) -> None:
    # With no desktop, Python would start a text browser in the server's own terminal.
    desktop = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if sys.stdout.isatty() and desktop:
        # Some browsers' commands don't return until the window closes.
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
