"""A pytest plugin for the second run, on PostgreSQL. It keeps the tests that use the database, and one journey."""

import os

from tests.postgres import new_database
from tests.running import Server

JOURNEY = "test_first_evening.py"


def pytest_configure():
    Server.usual_environment |= {"DATABASE_URL": new_database(os.environ["DATABASE_URL"])}


def pytest_collection_modifyitems(items):
    def is_kept(item):
        uses_database = {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db")
        return uses_database or item.path.name == JOURNEY

    items[:] = filter(is_kept, items)
