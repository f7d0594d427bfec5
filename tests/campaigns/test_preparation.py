"""An operation's slow work is done outside the writer's lock, once, and only for a seat that may act."""

import pytest

from campaigns import database
from campaigns.operations import slow_work
from sheets.models import Sheet
from sheets.services import portraits
from tests.pictures import picture, upload


def send(caller, sheet, **headers):
    return caller.client.post(f"/api/v1/sheets/{sheet['id']}/portrait", {"file": upload()}, headers=headers)


@pytest.fixture
def decodings(monkeypatch):
    """For each one, whether it held the writer's lock, and the turn for slow work."""
    seen = []

    def decode(data, large):
        seen.append((database._sqlite_writer._is_owned(), slow_work._turn._is_owned()))
        return {"image": picture("WEBP")}

    monkeypatch.setattr(portraits, "in_every_size", decode)
    return seen


def test_it_is_done_outside_the_lock_and_once_for_a_key(cast, decodings):
    first, again = (send(cast.ana, cast.vera, **{"Idempotency-Key": "k"}) for _ in range(2))
    assert (first.status_code, first.json()) == (200, again.json())
    assert decodings == [(False, True)]


def test_it_is_not_done_for_a_seat_that_may_not_act(cast, decodings):
    assert [send(caller, cast.vera).status_code for caller in (cast.ben, cast.spectator)] == [403, 403]
    assert decodings == []


def test_the_table_is_checked_again_afterwards(cast, monkeypatch):
    monkeypatch.setattr(
        portraits, "in_every_size", lambda data, large: Sheet.objects.update(owner=None) and {"image": data}
    )
    assert send(cast.ana, cast.vera).status_code == 403
