"""The `lamplight` command, with only the games in the variable GAMES. The file IMPORTED lists the code that ran."""

import os
import sys
from pathlib import Path


def note(event, arguments):
    if event == "exec":
        print(getattr(arguments[0], "co_filename", ""), file=record)


if __name__ == "__main__":
    record = Path(os.environ["IMPORTED"]).open("w", buffering=1)  # noqa: SIM115
    sys.addaudithook(note)
    from config import cli, settings

    settings.GAMES = os.environ["GAMES"].split()
    cli.main()
