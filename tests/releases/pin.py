"""`bin/pin-release`: run a commit as a real server, play both games on it, and keep what it makes."""

import argparse
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings

from tests.releases import city_of_mist, power_world
from tests.releases.pinned import BACKUP, DATABASE, HERE, KEY, Release, surface_of
from tests.releases.seats import fetch
from tests.running import CHECKOUT, Server

SHEETS = {"city-of-mist": {"character": "Vera", "danger": "Enforcer"}, "power-world": {"hero": "Volt"}}


def keep_exports(release, table):
    mc = table.mc
    paths = {f"{table.game}.campaign.json.xz": "export"}
    paths[f"{table.game}.recap.md"] = f"sessions/{mc.get('sessions')['sessions'][-1]['id']}/markdown"
    paths |= {f"{kind}.json": f"sheets/{mc.sheet(name)['id']}/export" for kind, name in SHEETS[table.game].items()}
    if table.game == "power-world":
        paths["playbook.json"] = "playbook/export"
    for name, path in paths.items():
        release.write(f"exports/{name}", mc.download(path))


def pin(commit, scratch):
    checkout, release = scratch / "checkout", Release(scratch / "pinned")
    checkout.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)
    surface = surface_of(checkout, scratch / "unused")
    release.write_json("signatures.json", surface.pop("signatures"))
    release.write_json("surface.json", {"commit": commit} | surface)
    with Server(scratch / "data", cwd=checkout, PYTHONPATH=str(checkout)) as server:
        tables = [city_of_mist.play(server), power_world.play(server)]
        release.write_json("tables.json.xz", {table.game: table.record() for table in tables})
        for table in tables:
            keep_exports(release, table)
        release.write("openapi.json.xz", fetch(server, "/api/schema").content)
        saved = server.run("backup", scratch / BACKUP)
        assert saved.returncode == 0, saved.stderr
    with closing(sqlite3.connect(server.data / DATABASE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    release.write(f"{DATABASE}.xz", (server.data / DATABASE).read_bytes())
    release.write(KEY, (server.data / KEY).read_bytes())
    release.write(BACKUP, (scratch / BACKUP).read_bytes())
    return release.folder


def main():
    parser = argparse.ArgumentParser(prog="bin/pin-release", description="Keep what a commit makes, as fixtures.")
    parser.add_argument("commit", nargs="?", default="HEAD")
    asked = parser.parse_args().commit
    lookup = ["git", "rev-parse", "--verify", "--quiet", f"{asked}^{{commit}}"]
    commit = subprocess.run(lookup, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True).stdout.strip()
    if not commit:
        sys.exit(f"There is no commit called {asked}.")
    folder = HERE / commit[:7]
    if folder.exists():
        sys.exit(f"{commit[:7]} is already pinned. To pin it again, first delete {folder.relative_to(CHECKOUT)}.")
    # Django's multipart encoder asks the settings for a character set.
    settings.configure()
    with tempfile.TemporaryDirectory(prefix="lamplight-pin-") as scratch:
        shutil.copytree(pin(commit, Path(scratch).resolve()), folder)
    print(f"Pinned in {folder.relative_to(CHECKOUT)}. Commit that folder.")


if __name__ == "__main__":
    main()
