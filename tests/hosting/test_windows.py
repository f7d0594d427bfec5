"""The README's command on Windows Python, under Wine. It is one test, so that the install happens once."""

import os
import shutil
import signal
import socket
import struct
import subprocess
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.hosting.clients import Table, eventually, fetch, hear
from tests.hosting.conftest import needs
from tests.hosting.test_commands import does_the_main_job
from tests.running import CHECKOUT, Server

# Wine gives Python no streams but pipes. In a group of its own, Ctrl-C can reach all that it starts, as at a console.
WINE = ("setsid", "bash", "-c", 'exec wine "$@" < <(:) 2> >(trap "" INT; cat >&2)', "wine")
UPGRADE = (
    "GET /c/{campaign}/live?page=people HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    "Cookie: seat_{campaign}={seat}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


class WindowsServer(Server):
    def stop(self):
        os.killpg(self.process.pid, signal.SIGINT)
        self.process.wait(30)
        self.process.stdout.close()


@pytest.fixture
def windows(tmp_path):
    wine = Path(needs(os.environ.get("LAMPLIGHT_WINE"), "Windows Python (.ci/install-wine)"))
    checkout = shutil.copytree(CHECKOUT, tmp_path / "my Lamplight", ignore=shutil.ignore_patterns(".*", "tests"))
    wined = {"WINEPREFIX": str(wine / "prefix"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
    # Only what is imported gets compiled, and only once.
    wined |= {"PIP_COMPILE": "0", "PYTHONDONTWRITEBYTECODE": ""}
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


def open_pages(server, table, seats, held):
    """The status that each gets. All ask before any is answered, since Wine is slow to wait on many sockets."""
    pages = [held.enter_context(dial(server)) for _ in seats]
    for page, seat in zip(pages, seats, strict=True):
        page.sendall(UPGRADE.format(campaign=table.id, seat=seat).encode())
    return Counter(int(page.recv(12)[9:]) for page in pages)


def keeps_to_its_limits(server, table):
    assert "On Windows, 300 pages can be live at once." in server.said
    seats = [server.call("POST", "join", invite=table.invite, name=f"Guest {n}")["token"] for n in range(16)]
    with ExitStack() as held, table.watch(table.ana) as page:
        assert open_pages(server, table, (seats * 20)[:299], held) == {101: 299}
        assert open_pages(server, table, [table.mc], held) == {403: 1}
        with ExitStack() as idle:
            # With the pages, more than select() can take.
            crowd = [idle.enter_context(dial(server)) for _ in range(230)]
            assert crowd[-1].recv(1) == b""
        eventually(lambda: answers(server))
        table.add_tag("rope")
        hear(page, "rope")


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

    # Only the relay can tell a server on Linux who has a page open on Windows.
    shared = {"DATABASE_URL": cluster.new_database(), "LAMPLIGHT_SECRET_KEY": "the same on both"}
    with Server(tmp_path / "linux", **shared) as linux, windows("beside", **shared) as beside:
        table = Table(linux)
        with table.watch(table.ana, beside) as page:
            eventually(lambda: table.online(linux) == ["Ana"])
            table.add_tag("lantern")
            hear(page, "lantern")
