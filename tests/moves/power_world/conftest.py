import pytest

from tests.power_world import heroes_table


@pytest.fixture
def cast(db):
    return heroes_table()
