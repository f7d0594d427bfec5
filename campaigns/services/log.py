"""The log in the API."""

from typing import Any, TypedDict

from campaigns.access.visibility import Sight
from campaigns.history.events import plain
from campaigns.history.log import ShownEntry, events_for, shown_entry, sifted
from campaigns.models import Entry
from campaigns.operations import presents, reading
from campaigns.operations.inputs import Count, Line


class EntryView(ShownEntry):
    # Each has a `code`, the ids that it is `about`, and its own parameters.
    events: list[dict[str, Any]]


class LogPage(TypedDict):
    entries: list[EntryView]
    # The `before` that gives the next page, or null at the start of the log.
    next_before: int | None


@presents(Entry)
def entry_view(sight: Sight, entry: Entry) -> EntryView:
    return {**shown_entry(sight, entry), "events": plain(events_for(sight.seat, entry))}


@reading("log")
def read_log(
    sight: Sight,
    *,
    before: Count | None = None,
    since: Count = 0,
    search: Line = "",
    kind: Line = "",
    sheet: Line = "",
) -> LogPage:
    """The log, newest first, 50 entries a page.

    `search` (up to 10 words, all of which must appear), `kind`, `sheet` (an id) and `since` (the lowest `seq`)
    narrow it.
    """
    entries, next_before = sifted(sight.seat, before=before, since=since, search=search, kind=kind, sheet=sheet)
    return LogPage(entries=[entry_view(sight, entry) for entry in entries], next_before=next_before)
