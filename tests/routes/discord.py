"""The webhook, whose address is always the stand-in's."""

from functools import cache

from django.conf import settings

from tests.discord import Channel
from tests.routes import MC, case


@cache
def channel():
    stand_in = Channel()
    settings.WEBHOOK_ORIGINS.append(stand_in.origin)
    return stand_in


def connected(cast):
    cast.mc.post("webhook", url=channel().url)
    return {}


case("POST webhook", MC, lambda cast: {"url": channel().url})
case("GET webhook", MC, connected)
case("PATCH webhook", MC, lambda cast: connected(cast) | {"sends": "rolls"})
case("DELETE webhook", MC, connected)
case("PAGE discord", MC, connected)
