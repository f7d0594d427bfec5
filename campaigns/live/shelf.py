"""The kept tables: one for each campaign that has pages open, as far as there is room."""

import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from copy import copy

from campaigns import hub
from campaigns.access.visibility import Sight, Table, sight_at
from campaigns.database import snapshot_began
from campaigns.live.keeping import KeptTable
from campaigns.models import Campaign

# Of all together, by an estimate. A table that finds no room is worked out afresh after each write.
MOST_BYTES = 72_000_000
# What to leave free for a table whose size isn't known yet.
USUAL_BYTES = 1_500_000
# A table that has been still for this long gives up its room to one that is being played.
IDLE_SECONDS = 60
# People go to the board or the iceberg and back. What such a page read is kept this long after it has closed.
RETURN_SECONDS = 300

# By campaign.
_tables: dict[str, KeptTable] = {}
_lock = threading.Lock()


def _drop(key: str) -> None:
    table = _tables.pop(key)
    if table.lock.acquire(blocking=False):
        # Its values refer back to it, so they would otherwise wait for the collector.
        table.forget()
        table.lock.release()


def _make_room(wanted: int) -> bool:
    spare = MOST_BYTES - wanted - sum([table.size for table in _tables.values()])
    if spare < 0:
        for key, table in sorted(_tables.items(), key=lambda each: each[1].used_at):
            if spare < 0 and time.monotonic() - table.used_at > IDLE_SECONDS:
                spare += table.size
                _drop(key)
    return spare >= 0


def _settle(key: str) -> None:
    with _lock:
        if not _make_room(0) and key in _tables:
            _drop(key)


def forget_closed() -> None:
    with _lock:
        for key in [key for key in _tables if key not in hub.rooms]:
            _drop(key)


def _written(news: hub.News, since: int, until: int) -> set[str] | None:
    """The news is good only if it has every entry: a write can be seen in the database before it is heard of."""
    if news is None or len({write.seq for write in news if since < write.seq <= until}) != until - since:
        return None
    return {name for write in news for name in write.tables}


def _follows_on(table: KeptTable) -> bool:
    """The table has seen all that the hub has told it of, and nothing that the open snapshot doesn't."""
    return not table.adrift and table.used_at < snapshot_began()


@contextmanager
def table_for_update(campaign: Campaign, news: hub.News) -> Iterator[Table]:
    """In a snapshot that began after the news was taken."""
    key = campaign.id
    with _lock:
        if key not in _tables and _make_room(USUAL_BYTES):
            _tables[key] = KeptTable(copy(campaign))
        table = _tables.get(key)
    if table is None:
        with closing(Table(campaign)) as afresh:
            yield afresh
        return
    with table.lock:
        written = _written(news, table.campaign.seq, campaign.seq) if _follows_on(table) else None
        table.adrift = False
        with table.at(campaign, written):
            yield table
            if written is None or table.has_grown:
                table.sweep(time.monotonic())
    _settle(key)


@contextmanager
def sight_for_page(sight: Sight) -> Iterator[Sight]:
    """The same sight through the campaign's kept table, if it has one that is free."""
    key, seat = sight.campaign.id, sight.seat
    table = None if isinstance(sight.table, KeptTable) else _tables.get(key)
    if table is None or not table.lock.acquire(blocking=False):
        yield sight
        return
    try:
        room = hub.rooms.get(sight.campaign.id)
        up_to_date = _follows_on(table) and room and room.settled and table.campaign.seq == sight.campaign.seq
        table.adrift = not up_to_date
        with table.at(sight.campaign, () if up_to_date else None):
            same = table.seats.get(seat.id)
            yield sight_at(table, same, seat.veiled, seat.address) if same else sight
            table.spare(time.monotonic() + RETURN_SECONDS)
    finally:
        table.lock.release()
        _settle(key)
