"""The one way to write: in one transaction, change rows and append one log entry."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import hub, saving
from campaigns.database import is_shared, writer
from campaigns.errors import BadToken, NotAllowed, NotFound, NotYours
from campaigns.history.changes import Changes, erase, fields_of
from campaigns.history.events import Event, LoggedEvent, as_event, english_of, keywords_of
from campaigns.models import Audience, Campaign, Entry, Row, Seat, narrowest
from campaigns.own_words import words_of
from campaigns.queries import Statement, fetch_one, marker

R = TypeVar("R", bound=Row)

# Each may add changes that follow from an act's own, before they are recorded.
FOLLOW_UPS: list[Callable[["Act"], None]] = []
# Each may refuse an act for what all its changes come to.
LAST_CHECKS: list[Callable[["Act"], None]] = []
HOLDS_AT_MOST = {
    "campaign": gettext_lazy("A campaign holds at most {most:,} {things}."),
    "sheet": gettext_lazy("A sheet holds at most {most:,} {things}."),
}


@cache
def _last_place(model: type[Row], field: str, most: int) -> Statement:
    """Finds a row only when there are already this many."""
    return Statement(model._default_manager.filter(**{field: marker(0)}).values_list("id")[most - 1 : most])


def _too_many(model: type[Row], most: int, holder: str) -> NotAllowed:
    message = HOLDS_AT_MOST.get(holder, _("The limit is {most:,} {things}."))
    return NotAllowed(message.format(most=most, things=model._meta.verbose_name_plural), code="limit")


def require_room(rows: Sequence[Row], *, freed: Sequence[Row] = ()) -> None:
    """The check of `Act.create`, for many rows that are yet to be saved."""

    def counted(some: Sequence[Row]) -> Counter[tuple[type[Row], tuple[int, str], str]]:
        return Counter((type(row), row.cap, getattr(row, f"{row.cap[1]}_id")) for row in some if row.cap)

    new = {row.id for row in rows}
    for (model, (most, holder), holder_id), count in (counted(rows) - counted(freed)).items():
        if count + (0 if holder_id in new else model._default_manager.filter(**{holder: holder_id}).count()) > most:
            raise _too_many(model, most, holder)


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
        # What the page that asked must know before its socket can tell it.
        self.for_page: dict[str, int] = {}
        self.entry: Entry | None = None
        # By id, the rows that the request named.
        self.found: dict[str, Row] = {}
        self._events: list[LoggedEvent] = []
        self._readers: Audience = None
        self._used: dict[str, list[str]] = {}

    def find(self, model: type[R], row_id: str) -> R:
        """A row of this campaign that the acting seat may see."""
        row = fetch_one(model, campaign_id=self.campaign.id, id=row_id)
        if row is None or not (self.seat.is_mc or self.seat.may_see(row.audience())):
            message = _("That {thing} isn't here. It may have been removed.")
            raise NotFound(message.format(thing=model._meta.verbose_name))
        self.found[row_id] = row
        return row

    def create(self, model: type[R], **fields: Any) -> R:
        row = model(campaign=self.campaign, **fields)
        if model.cap:
            most, field = model.cap
            if _last_place(model, field, most).run(getattr(row, f"{field}_id")):
                raise _too_many(model, most, field)
        saving.insert(row)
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
            saving.update(row, names)
            self.changes.record(row, before, after)

    def delete(self, row: Row | None = None, *more: Row) -> None:
        erase(self.changes, [row, *more] if row else [])

    def use(self, row: Row, *fields: str) -> None:
        """This act goes by these fields of a row. While it stands, nothing that made or set them can be undone."""
        self._used[row.id] = sorted({*self._used.get(row.id, ()), *fields})

    def say(
        self, text: Event | str, *about: Row | None, audience: Audience = None, otherwise: Event | str = ""
    ) -> None:
        """Add an event to the log, for those who may see every row that it is about. The rest read `otherwise`."""
        rows = [row for row in about if row is not None]
        ids = [each for row in rows for each in (row.id, getattr(row, "sheet_id", row.id))]
        audience = narrowest(audience, *(row.audience() for row in rows))
        self.record(as_event(text), ids, audience)
        if otherwise and audience is not None:
            self.record(as_event(otherwise), [], None, instead=True)
        if not self.sheet_id and rows:
            self.sheet_id = ids[1]

    def record(self, told: Event, about: list[str], audience: Audience, *, instead: bool = False) -> None:
        """For what is about rows that may be gone. `instead` is for those alone who can't read the entry's secret."""
        self._readers = narrowest(self._readers, audience)
        reads: Any = "others" if instead else "table" if audience is None else "readers"
        self._events.append({**told, "about": list(dict.fromkeys(about)), "audience": reads})

    def close(self) -> None:
        """End the act. It leaves an entry if it said anything."""
        if self._events:
            self.finish()
        else:
            assert not self.changes.as_list(), "A service changed rows and told the log nothing."

    def finish(self) -> Entry:
        """Append the act's entry, once."""
        if self.entry:
            return self.entry
        for follow_up in FOLLOW_UPS:
            follow_up(self)
        changes = self.changes.as_list()
        if self.sheet_id and not any(self.sheet_id in each["about"] for each in self._events):
            self._events[0]["about"].append(self.sheet_id)
        public = [each for each in self._events if each["audience"] != "readers"]
        whole = [each for each in self._events if each["audience"] != "others"]
        self.campaign.seq += 1
        saving.update(self.campaign, ["seq"])
        self.entry = Entry(
            campaign=self.campaign,
            seq=self.campaign.seq,
            seat=self.seat,
            kind=self.kind or "other",
            events=self._events,
            text=english_of(public),
            secret_text="" if self._readers is None else english_of(whole),
            readers=" ".join(sorted(self._readers or ())),
            detail=self.detail,
            keywords=keywords_of(public or whole),
            sheet_id=self.sheet_id,
            roll_id=self.roll_id,
            undo_by=self.undo_by,
            changes=changes,
            used=self._used,
            touched=" ".join(dict.fromkeys([*(change["id"] for change in changes), *self._used])),
            strikes=self.strikes,
        )
        return saving.insert(self.entry)


def require_writer(seat: Seat) -> None:
    if seat.role == "spectator":
        raise NotYours(_("Spectators can only watch."))


@contextmanager
def write(seat: Seat, *, anonymous: bool = False) -> Iterator[Act]:
    """Act as this seat. Writes to one campaign run one at a time; an act that says nothing leaves no entry.

    An `anonymous` act is put down to the spectators' seat, which can do nothing itself, and nobody can undo it.
    """
    require_writer(seat)
    with words_of(seat.campaign.game_key), writer() as tables:
        if is_shared():
            # Locked first and read second: a query that waited for the lock would see the seat as it was before.
            Campaign.objects.select_for_update().filter(id=seat.campaign_id).exists()
        fresh = fetch_one(Seat, related="campaign", id=seat.id, nonce=seat.nonce, removed=False)
        if fresh is None:
            raise BadToken(_("This link no longer works."))
        fresh.veiled, fresh.address = seat.veiled, seat.address
        act = Act(fresh)
        if anonymous:
            act = Act(Seat.objects.select_related("campaign").get(campaign_id=seat.campaign_id, role="spectator"))
            act.undo_by = "nobody"
        yield act
        act.close()
        for check in LAST_CHECKS:
            check(act)
        hub.announce(seat.campaign_id, hub.Write(act.campaign.seq, tables))
