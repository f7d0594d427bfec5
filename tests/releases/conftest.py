from contextlib import ExitStack
from functools import cache

import pytest

from tests.hosting.conftest import cluster  # noqa: F401
from tests.releases.pinned import BACKUP, RELEASES, server_on_database
from tests.releases.seats import Seat
from tests.running import Server


class Opened:
    """Today's server on what a release stored."""

    def __init__(self, release, server):
        self.server, self.tables = server, release.tables
        # Read before any test plays on, so that they can share the server in any order.
        self.first_read = {
            (game, name): {path: self.seat(game, name).read(path) for path in seat["read"]}
            for game, table in self.tables.items()
            for name, seat in table["seats"].items()
        }

    def seat(self, game, name):
        return Seat(self.server, self.tables[game]["seats"][name]["token"])

    def roll(self, game, called):
        return f"rolls/{self.tables[game]['rolls'][called]}"

    def mc(self, game):
        return Seat(self.server, self.tables[game]["mc"])


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(params=["city-of-mist", "power-world"])
def game(request):
    return request.param


@pytest.fixture(scope="package")
def open_once(tmp_path_factory):
    with ExitStack() as servers:

        @cache
        def open_(release, source, postgresql=None):
            data = tmp_path_factory.mktemp(source)
            if source == "database":
                server = server_on_database(release, data)
            else:
                server = Server(data, **{"DATABASE_URL": postgresql.new_database()} if postgresql else {})
                restored = server.run("restore", release.folder / BACKUP)
                assert restored.returncode == 0, restored.stderr
            return Opened(release, servers.enter_context(server))

        yield open_


@pytest.fixture(params=["database", "backup-into-sqlite", "backup-into-postgresql"])
def opened(request, release, open_once):
    if request.param.endswith("postgresql"):
        return open_once(release, request.param, request.getfixturevalue("cluster"))
    return open_once(release, request.param)


@pytest.fixture
def server(release, open_once):
    return open_once(release, "database").server
