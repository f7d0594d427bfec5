"""The files of a pinned release."""

import json
import lzma
import subprocess
import sys
from functools import cached_property
from pathlib import Path

from tests.running import Server

HERE = Path(__file__).resolve().parent
DATABASE, KEY, BACKUP = "lamplight.sqlite3", "secret_key", "backup.zip"


class Release:
    def __init__(self, folder):
        self.folder, self.name = folder, folder.name

    def read(self, name):
        content = (self.folder / name).read_bytes()
        return lzma.decompress(content) if name.endswith(".xz") else content

    def write(self, name, content):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(lzma.compress(content) if name.endswith(".xz") else content)

    def write_json(self, name, value):
        self.write(name, f"{json.dumps(value, indent=1, ensure_ascii=False)}\n".encode())

    @cached_property
    def tables(self):
        """For each game: its links, and what each seat read."""
        return json.loads(self.read("tables.json.xz"))

    def read_by_mc(self, game):
        table = self.tables[game]
        return next(seat["read"] for seat in table["seats"].values() if seat["token"] == table["mc"])

    @cached_property
    def surface(self):
        return json.loads(self.read("surface.json"))


RELEASES = [Release(path.parent) for path in sorted(HERE.glob("*/surface.json"))]


def server_on_database(release, data):
    server = Server(data)
    (server.data / DATABASE).write_bytes(release.read(f"{DATABASE}.xz"))
    (server.data / KEY).write_bytes(release.read(KEY))
    return server


def surface_of(checkout, data):
    environment = Server(data).environment | {
        "PYTHONPATH": str(checkout),
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "LAMPLIGHT_DATA": str(data),
    }
    script = [sys.executable, "-P", HERE / "surface.py"]
    return json.loads(subprocess.check_output(script, cwd=checkout, env=environment))
