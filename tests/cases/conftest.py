import pytest

from tests.cases.mystery import Mystery


@pytest.fixture
def mystery(cast):
    return Mystery(cast)
