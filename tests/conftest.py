import pytest
from hypothesis import HealthCheck, settings

from tests.cast import Cast

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def cast(db):
    return Cast()
