"""Most tests play at a copy of the standing cast, which must be no different from one made through the API."""

import re
from datetime import datetime

import pytest

from campaigns.games import GAMES
from tests.cast import Caller, Cast
from tests.copies import ID_OR_TOKEN, copied_cast, stored


def likeness(cast):
    """Its rows, what it was told and what each seat reads, with each id as its place in the order of making."""
    rows = {
        statement: [[each for each in row if not isinstance(each, datetime)] for row in rows]
        for statement, rows in stored(cast.campaign).items()
    }
    told = {name: each for name, each in vars(cast).items() if isinstance(each, dict | str)}
    read = [each.get("table") for each in vars(cast).values() if isinstance(each, Caller) and each.token]
    text = re.sub(r"\b[0-9a-f]{32}\b", "a nonce", str([rows, told, read, sorted(vars(cast))]))
    places = sorted(set(ID_OR_TOKEN.findall(text)))
    return ID_OR_TOKEN.sub(lambda found: f"#{places.index(found[0])}", text)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_is_the_same_but_for_its_ids(db, game):
    characters = game != "power-world"
    first, second = copied_cast(game, characters), copied_cast(game, characters)
    assert likeness(first) == likeness(second) == likeness(Cast(game, characters))
    first.join("Cleo")
    assert len(first.mc.get("seats")["seats"]) == len(second.mc.get("seats")["seats"]) + 1
