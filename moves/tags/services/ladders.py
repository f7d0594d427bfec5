"""Status ladders, and the names that a status box suggests."""

from collections.abc import Iterator
from typing import TypedDict

from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.history.events import event
from campaigns.history.old_entries import statuses_named
from campaigns.models import Entry, Seat
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from moves.tags.selectors.ladders import LadderView, ladders_of
from moves.tags.status_events import NAMING
from sheets.models import Status, StatusLadder
from sheets.selectors.sheets import in_play

REMOVED = event("ladders-removed", gettext_lazy("The imported status ladders are removed."))

# How far back the log is read for statuses that have healed since.
REMEMBERED_ENTRIES = 500


class LadderList(TypedDict):
    ladders: list[LadderView]
    # False while the campaign has imported none, and so uses the list that Lamplight comes with.
    own: bool


class StatusNames(TypedDict):
    names: list[str]


@reading("status-ladders", feature="tags")
def read_ladders(sight: Sight) -> LadderList:
    """The ladders in use: the campaign's own, or until it imports some, a starter list."""
    ladders = ladders_of(sight.table)
    return LadderList(ladders=ladders.views, own=ladders.own)


@operation("DELETE status-ladders", kind="import", mc_only=True, feature="tags")
def remove_ladders(act: Act) -> None:
    """Remove the campaign's own ladders, which brings the starter list back."""
    if ladders := list(StatusLadder.objects.filter(campaign=act.campaign)):
        act.delete(*ladders)
        act.say(REMOVED())


@reading("status-names", feature="tags")
def read_status_names(sight: Sight) -> StatusNames:
    """Suggestions such as `bruised-2`: those that this seat has seen at the table, then the ladders' words."""
    held = [f"{status['name']}-{status['tier']}" for view in in_play(sight) for status in view["statuses"]]
    return StatusNames(names=list(dict.fromkeys([*held, *_remembered(sight.seat), *ladders_of(sight.table).labels])))


def _remembered(seat: Seat) -> Iterator[str]:
    """The statuses that the log's recent entries told this seat of, newest first."""
    model = Status._meta.label_lower
    recent = log.visible_entries(seat).values("pk")[:REMEMBERED_ENTRIES]
    # The record of an import, or of its undoing, can run to megabytes.
    entries = Entry.objects.filter(pk__in=recent, changes__icontains=model).exclude(kind__in=("import", "undo"))
    for entry in entries.order_by("-seq").only("events", "secret_text", "readers", "changes"):
        events = log.events_for(seat, entry)
        for params in (each["params"] for kind in NAMING for each in kind.among(events)):
            yield f"{params['name']}-{params['tier']}"
            if "was" in params:
                yield params["was"]
        yield from statuses_named(events, entry.changes)
