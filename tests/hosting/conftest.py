import os

import pytest

from tests import postgres
from tests.running import Server


def needs(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} isn't installed, so this did not run.")
    return found


@pytest.fixture(scope="package")
def cluster():
    needs(postgres.find_programs(), "PostgreSQL")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The environment for a server on each kind of database."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("cluster").new_database()}


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running
