"""Sets up `.venv` in this checkout and starts Lamplight, on any system, with nothing but Python.

    python start.py [--share] ...     `lamplight serve`, with the same flags
    python start.py links             any other `lamplight` command
    python start.py setup [FILE]      only makes `.venv` match a requirements file

An old Python must be able to read this file, so that it can look for a newer one.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))


def is_new_enough(python: str) -> bool:
    check = [python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
    return bool(shutil.which(python)) and subprocess.run(check, capture_output=True).returncode == 0


def make_environment() -> None:
    names = [os.environ.get("PYTHON", ""), sys.executable, "py", *(f"python3.{minor}" for minor in range(15, 10, -1))]
    python = next(filter(is_new_enough, names), None)
    if python is None:
        sys.exit("Lamplight needs Python 3.11 or later, and none was found. Install it, or name it in PYTHON.")
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make an environment. On Debian or Ubuntu: apt install python3-venv")


def set_up(requirements: str = "requirements.txt") -> None:
    if not is_new_enough(PYTHON):
        make_environment()
    stamp = VENV / f"installed-{requirements}"
    wanted = b"".join((CHECKOUT / name).read_bytes() for name in ("requirements.txt", requirements, "pyproject.toml"))
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing what Lamplight needs. This happens once, and can take a few minutes.", file=sys.stderr)
    install = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for what in (["-r", requirements], ["--no-deps", "--editable", "."]):
        if subprocess.call([*install, *what], cwd=CHECKOUT):
            sys.exit("The install failed, for the reason above. It needs the internet. Start again to retry.")
    stamp.write_bytes(wanted)


def run(arguments: list[str]) -> None:
    # By its place, and not only through the install, so that a checkout still runs after it is moved or renamed.
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); from config.cli import main; main()"
    command = [PYTHON, "-P", "-c", start, str(CHECKOUT), *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows can't replace a process. Ctrl-C reaches both, and this one waits for the server to finish.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["setup"]:
        set_up(*arguments[1:])
        return
    set_up()
    run(arguments if arguments and not arguments[0].startswith("-") else ["serve", *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
