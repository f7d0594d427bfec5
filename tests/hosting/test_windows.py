"""The README's command on Windows Python, under Wine. It is one test, so that the install happens once."""

import os
import shutil
import signal
import socket
import struct
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from config.listening import MOST_CONNECTIONS_ON_WINDOWS
from tests.hosting.clients import Table, eventually, fetch, hear
from tests.hosting.conftest import needs
from tests.hosting.test_commands import does_the_main_job
from tests.running import CHECKOUT, Server

# Wine gives Python no streams but pipes. In a group of its own, Ctrl-C can reach all that it starts, as at a console.
WINE = ("setsid", "bash", "-c", 'exec wine "$@" < <(:) 2> >(trap "" INT; cat >&2)', "wine")


class WindowsServer(Server):
    def stop(self):
        os.killpg(self.process.pid, signal.SIGINT)
        self.process.wait(30)
        self.process.stdout.close()


@pytest.fixture
def windows(tmp_path):
    wine = Path(needs(os.environ.get("LAMPLIGHT_WINE"), "Windows Python (.ci/install-wine)"))
    checkout = shutil.copytree(CHECKOUT, tmp_path / "my Lamplight", ignore=shutil.ignore_patterns(".*", "tests"))
    wined = {"WINEPREFIX": str(wine / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8", "PIP_NO_COMPILE": "0"}
    command = (*WINE, wine / "python/python.exe", "start.py")
    yield lambda name, **more: WindowsServer(tmp_path / name, command, cwd=checkout, **wined | more)
    subprocess.call(["wineserver", "--kill"], env=os.environ | wined)


def dial(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def outlives_resets(server):
    for _ in range(200):
        with dial(server) as leaving:
            leaving.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert fetch(server, "/healthz").status == 200


def answers(server):
    with suppress(ConnectionError):
        return fetch(server, "/healthz").status == 200


def keeps_to_its_limits(server, table):
    assert "On Windows, 300 pages can be live at once." in server.said
    seats = [server.call("POST", "join", invite=table.invite, name=f"Guest {n}")["token"] for n in range(15)]
    with ExitStack() as held:
        pages = [held.enter_context(table.watch(seat)) for seat in seats for _ in range(20)]
        with pytest.raises(InvalidStatus):
            table.watch(table.ana)
        # Well past what select() can take.
        with ExitStack() as idle:
            crowd = [idle.enter_context(dial(server)) for _ in range(MOST_CONNECTIONS_ON_WINDOWS)]
            assert crowd[-1].recv(1) == b""
        eventually(lambda: answers(server))
        table.add_tag("rope")
        hear(pages[-1], "rope")


@pytest.mark.wine
def test_it_serves_outlives_resets_backs_up_and_restores(windows, cluster, tmp_path):
    with windows("Łódź") as server:
        does_the_main_job(server)
        table = Table(server)
        portrait = table.set_portrait()
        outlives_resets(server)
        keeps_to_its_limits(server, table)
        server.call("POST", "campaigns", name="Łódź")
        assert "Łódź (City of Mist)" in server.run("links", "--share").stdout
        assert f"Port {server.port} is already in use" in server.run("serve", "--port", server.port, "--share").stderr
        assert "Saved" in server.run("backup", tmp_path / "saved.zip").stdout
    assert "Traceback" not in server.log.read_text()

    table.server = restored = windows("restored")
    assert "Restored 4 campaigns." in restored.run("restore", tmp_path / "saved.zip").stdout
    with restored:
        assert (table.tags(), table.portrait()) == (["rope"], portrait)
        eventually(lambda: list(restored.data.glob("daily-backups/*.zip")))

    # A write on Linux reaches a page on Windows only through the relay.
    shared = {"DATABASE_URL": cluster.new_database(), "LAMPLIGHT_SECRET_KEY": "the same on both"}
    with Server(tmp_path / "linux", **shared) as linux, windows("beside", **shared) as beside:
        table = Table(linux)
        with table.watch(table.ana, beside) as page:
            eventually(lambda: table.online(linux) == ["Ana"])
            table.add_tag("lantern")
            hear(page, "lantern")
