"""Reading the log."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any, TypedDict

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, Table, kept
from campaigns.errors import BadInput
from campaigns.history.events import LoggedEvent, text_of
from campaigns.history.matching import has_word
from campaigns.models import Entry, Seat
from campaigns.stored import holds

STORED_LANGUAGE = "en"
PAGE_SIZE = 50
RECENT = 20
# Enough entries that RECENT of them are usually public.
WINDOW = RECENT + 10
# A write that only adds an entry has the whole window read again once in this many.
REREAD = 10
SEARCH_WORDS = 10
UNDO_RECORDS = ("changes", "used", "touched", "strikes")


class Detail(TypedDict, total=False):
    """What shared code reads of an entry's `detail`. Its game adds the rest."""

    who: str
    headline: str
    follow_up: dict[str, str]
    # Whoever had a roll's dice read again. The entry then stands in place of that roll's earlier ones.
    teammate: str
    # “Previously…” tells it, as it does an event of a kind that is `momentous`.
    momentous: bool


holds(Entry, events=list[LoggedEvent], detail=Detail, strikes=list[int])


class ShownEntry(TypedDict):
    seq: int
    text: str
    kind: str
    author: str
    at: str
    secret: bool
    undone: bool
    can_undo: bool
    detail: dict[str, Any]


def reads_secret(seat: Seat, entry: Entry) -> bool:
    return bool(entry.secret_text) and seat.may_see(frozenset(entry.readers.split()))


def events_of(entry: Entry, *, secrets: bool) -> list[LoggedEvent]:
    return [each for each in entry.events if each["audience"] != ("others" if secrets else "readers")]


def events_for(seat: Seat, entry: Entry) -> list[LoggedEvent]:
    """The entry's events, as far as this seat may know of them."""
    return events_of(entry, secrets=reads_secret(seat, entry))


def text_for(seat: Seat, entry: Entry) -> str:
    """The entry as this seat may read it. Empty means that it may not know of the entry."""
    return as_read(english_for(seat, entry), events_for(seat, entry))


def as_read(english: str, events: list[LoggedEvent]) -> str:
    return english if translation.get_language() == STORED_LANGUAGE else text_of(events)


def english_for(seat: Seat, entry: Entry) -> str:
    return entry.secret_text if reads_secret(seat, entry) else entry.text


def _secrets_of(seat: Seat) -> Q:
    """`reads_secret`, as a filter."""
    if seat.sees_secrets:
        return ~Q(secret_text="")
    return Q(readers__contains=seat.id) if seat.is_player else Q(pk__in=[])


def visible_entries(seat: Seat, *, search: str = "") -> QuerySet[Entry]:
    """Newest first. A search looks only at the words that this seat may read."""
    entries = Entry.objects.filter(campaign_id=seat.campaign_id).order_by("-seq")
    entries = entries.filter(~Q(text="") | _secrets_of(seat))
    if len(words := search.split()) > SEARCH_WORDS:
        raise BadInput.on("search", _("A search takes at most {search_words} words.").format(search_words=SEARCH_WORDS))
    for word in words:
        public = has_word("text", word) | has_word("keywords", word)
        entries = entries.filter(public | (_secrets_of(seat) & has_word("secret_text", word)))
    return entries


def may_undo(seat: Seat, entry: Entry) -> bool:
    if entry.undo_by == "nobody":
        return False
    return seat.is_mc or (entry.undo_by == "author" and entry.seat_id == seat.id)


def shown_entry(sight: Sight, entry: Entry) -> ShownEntry:
    return in_english(sight, entry) | {"text": text_for(sight.seat, entry)}


def in_english(sight: Sight, entry: Entry) -> ShownEntry:
    seat = sight.seat
    author = sight.table.seats.get(entry.seat_id)
    return ShownEntry(
        seq=entry.seq,
        text=english_for(seat, entry),
        kind=entry.kind,
        # The spectators' seat stands for whoever acted anonymously.
        author=author.name if author and author.role != "spectator" else "",
        at=entry.at.isoformat(timespec="seconds"),
        secret=reads_secret(seat, entry),
        undone=entry.undone,
        can_undo=may_undo(seat, entry) and not entry.undone and entry.seq > sight.campaign.undo_floor,
        detail=entry.detail,
    )


def _without_records(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.defer(*UNDO_RECORDS)


def standing_entries(seat: Seat) -> QuerySet[Entry]:
    """What this seat may read of all that hasn't been undone, newest first."""
    return _without_records(visible_entries(seat)).filter(undone=False)


@kept
def _newest(table: Table) -> list[Entry]:
    """In two parts, so that most writes have only the last few read again."""
    edge = table.campaign.seq // REREAD * REREAD
    read = partial(table.rows, Entry, order="-seq", limit=WINDOW, without=UNDO_RECORDS)
    return [*read(seq__gt=edge), *read(seq__lte=edge, closed=True)][:WINDOW]


@kept
def _let_in(table: Table) -> frozenset[str] | None:
    """The seats that read a secret among the recent entries. None if those go back too far to say."""
    newest = _newest(table)
    if len(newest) == WINDOW and sum([bool(entry.text) for entry in newest]) < RECENT:
        return None
    return frozenset(" ".join([entry.readers for entry in newest]).split())


@kept
def sight_of_log(sight: Sight) -> Sight:
    """One that reads the same recent entries, and that most seats share."""
    let_in = _let_in(sight.table)
    return sight if let_in is None or sight.seat.id in let_in else sight.impersonal


def recent_entries(sight: Sight) -> list[Entry]:
    """The newest entries that this seat may read. One query serves the whole table, unless most are secret."""
    return _recent_entries(sight_of_log(sight))


@kept
def _recent_entries(sight: Sight) -> list[Entry]:
    newest = _newest(sight.table)
    entries = [entry for entry in newest if entry.text or reads_secret(sight.seat, entry)]
    if len(entries) < RECENT and len(newest) == WINDOW:
        entries = list(_without_records(visible_entries(sight.seat))[:RECENT])
    return entries[:RECENT]


def sifted(
    seat: Seat, *, before: int | None = None, since: int = 0, search: str = "", kind: str = "", sheet: str = ""
) -> tuple[list[Entry], int | None]:
    """One page of entries, and the `before` that gives the next."""
    entries = _without_records(visible_entries(seat, search=search)).filter(seq__gte=since)
    if before is not None:
        entries = entries.filter(seq__lt=before)
    if kind:
        entries = entries.filter(kind=kind)
    page = list(islice(about_sheet(seat, entries, sheet), PAGE_SIZE + 1) if sheet else entries[: PAGE_SIZE + 1])
    return page[:PAGE_SIZE], page[PAGE_SIZE - 1].seq if len(page) > PAGE_SIZE else None


def about_sheet(seat: Seat, entries: QuerySet[Entry], sheet_id: str) -> Iterator[Entry]:
    """The database finds the id anywhere in the events. Only one that this seat may read counts."""
    for entry in entries.filter(events__icontains=sheet_id).iterator(PAGE_SIZE):
        if any(sheet_id in each["about"] for each in events_for(seat, entry)):
            yield entry
