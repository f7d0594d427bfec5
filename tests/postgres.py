"""A throwaway PostgreSQL cluster on loopback. As a program, it runs a command with DATABASE_URL naming one."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg

from tests.running import free_port


def find_programs():
    """Debian keeps them off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).resolve().parent


class Cluster:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="lamplight-postgres-"))
        self.port, self.password = free_port(), secrets.token_hex(8)
        (self.folder / "password").write_text(self.password)
        # PostgreSQL won't run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        self._run("initdb", "-U", "lamplight", "--pwfile=password", "-A", "password", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        command = [find_programs() / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast")

    def new_database(self):
        return new_database(f"postgres://lamplight:{self.password}@127.0.0.1:{self.port}/postgres")


def new_database(beside):
    name = f"table_{secrets.token_hex(4)}"
    with psycopg.connect(beside, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return f"{beside.rpartition('/')[0]}/{name}"


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.new_database()}))
