"""The one way to write: in one transaction, change rows and append one log entry."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from django.db import transaction

from campaigns import hub
from campaigns.changes import Changes, erase, fields_of
from campaigns.database import BUSY, is_shared, plain_failures
from campaigns.errors import BadToken, NotAllowed, NotFound, NotYours, Unavailable
from campaigns.loading import Statement, fetch_one, marker
from campaigns.models import Audience, Campaign, Entry, Row, Seat, narrowest

R = TypeVar("R", bound=Row)

# SQLite before 3.51.3 can corrupt its WAL when connections write at once. Queueing here avoids that, and is
# quicker than SQLite's own waiting, which sleeps. `config.sole_writer` keeps other processes out.
_sqlite_writer = threading.RLock()
# A page waits 15 seconds for its answer, and SQLite itself may take 5.
QUEUE_SECONDS = 9


@cache
def _last_place(model: type[Row], field: str, most: int) -> Statement:
    """Finds a row only when there are already this many."""
    return Statement(model._default_manager.filter(**{field: marker(0)}).values_list("id")[most - 1 : most])


class Act:
    """What one seat does in one step. Services change rows through it, and say what they did."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.campaign = seat.campaign
        self.changes = Changes()
        # Filled in by the service, for the log: see `Entry`.
        self.kind = ""
        self.sheet_id = ""
        self.roll_id = ""
        self.detail: dict[str, Any] = {}
        self.undo_by = "author"
        self.strikes: list[int] = []
        self.entry: Entry | None = None
        self._lines: list[tuple[str, Audience, str]] = []

    def find(self, model: type[R], row_id: str) -> R:
        """A row of this campaign that the acting seat may see."""
        row = fetch_one(model, campaign_id=self.campaign.id, id=row_id)
        if row is None or not (self.seat.is_mc or self.seat.may_see(row.audience())):
            raise NotFound(f"That {model._meta.verbose_name} isn't here. It may have been removed.")
        return row

    def create(self, model: type[R], **fields: Any) -> R:
        row = model(campaign=self.campaign, **fields)
        if model.cap:
            most, field = model.cap
            if _last_place(model, field, most).run(getattr(row, f"{field}_id")):
                raise NotAllowed(f"A {field} holds at most {most:,} {model._meta.verbose_name_plural}.", code="limit")
        row.save(force_insert=True)
        self.changes.record(row, None, fields_of(row))
        return row

    def update(self, row: Row, **fields: Any) -> None:
        """Name together the fields that belong together: undo refuses if any of them has changed since."""
        names = [getattr(row._meta.get_field(name), "attname", name) for name in fields]
        before = fields_of(row, names)
        for name, value in fields.items():
            setattr(row, name, value)
        after = fields_of(row, names)
        if after != before:
            row.save(update_fields=names)
            self.changes.record(row, before, after)

    def delete(self, row: Row) -> None:
        erase(self.changes, [row])

    def say(self, text: str, *about: Row | None, audience: Audience = None, otherwise: str = "") -> None:
        """Add a sentence to the log, for those who may see every row that it is about. The rest read `otherwise`."""
        rows = [row for row in about if row is not None]
        self._lines.append((text, narrowest(audience, *(row.audience() for row in rows)), otherwise))
        if not self.sheet_id and rows:
            self.sheet_id = getattr(rows[0], "sheet_id", rows[0].id)

    def close(self) -> None:
        """End the act. It leaves an entry if it said anything."""
        if self._lines:
            self.finish()
        else:
            assert not self.changes.as_list(), "A service changed rows and told the log nothing."

    def finish(self) -> Entry:
        """Append the act's entry, once."""
        if self.entry:
            return self.entry
        changes = self.changes.as_list()
        readers = narrowest(*(audience for _, audience, _ in self._lines))
        public = [text if audience is None else otherwise for text, audience, otherwise in self._lines]
        self.campaign.seq += 1
        Campaign.objects.filter(id=self.campaign.id).update(seq=self.campaign.seq)
        self.entry = Entry.objects.create(
            campaign=self.campaign,
            seq=self.campaign.seq,
            seat=self.seat,
            kind=self.kind or "other",
            text=" ".join(filter(None, public)),
            secret_text="" if readers is None else " ".join(text for text, _, _ in self._lines),
            readers=" ".join(sorted(readers or ())),
            detail=self.detail,
            sheet_id=self.sheet_id,
            roll_id=self.roll_id,
            undo_by=self.undo_by,
            changes=changes,
            touched=" ".join(change["id"] for change in changes),
            strikes=self.strikes,
        )
        return self.entry


@contextmanager
def writer() -> Iterator[None]:
    """A write transaction. Every write, logged or not, goes through here."""
    queued = not is_shared()
    if queued and not _sqlite_writer.acquire(timeout=QUEUE_SECONDS):
        raise Unavailable(BUSY, code="database_locked")
    try:
        with plain_failures(), transaction.atomic():
            yield
    finally:
        if queued:
            _sqlite_writer.release()


@contextmanager
def write(seat: Seat) -> Iterator[Act]:
    """Act as this seat. Writes to one campaign run one at a time; an act that says nothing leaves no entry."""
    if seat.role == "spectator":
        raise NotYours("Spectators can only watch.")
    with writer():
        if is_shared():
            # Locked first and read second: a query that waited for the lock would see the seat as it was before.
            Campaign.objects.select_for_update().filter(id=seat.campaign_id).exists()
        fresh = fetch_one(Seat, related="campaign", id=seat.id, nonce=seat.nonce, removed=False)
        if fresh is None:
            raise BadToken("This link no longer works.")
        fresh.veiled, fresh.address = seat.veiled, seat.address
        act = Act(fresh)
        yield act
        act.close()
        hub.announce(seat.campaign_id)
