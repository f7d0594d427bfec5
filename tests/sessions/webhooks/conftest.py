import pytest

from tests.discord import Channel


@pytest.fixture
def channel(settings):
    with Channel() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def connected(cast, channel):
    cast.mc.post("webhook", url=channel.url)
    return channel
