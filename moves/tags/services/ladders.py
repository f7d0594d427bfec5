"""Status ladders, and the names that a status box suggests."""

from collections.abc import Iterator
from typing import TypedDict

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.models import Entry, Seat
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from moves.tags.selectors.ladders import LadderView, ladders_of
from sheets.models import Status, StatusLadder
from sheets.selectors.sheets import in_play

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
        for ladder in ladders:
            act.delete(ladder)
        act.say("The imported status ladders are removed.")


@reading("status-names", feature="tags")
def read_status_names(sight: Sight) -> StatusNames:
    """Suggestions such as `bruised-2`: those that this seat has seen at the table, then the ladders' words."""
    held = [f"{status['name']}-{status['tier']}" for view in in_play(sight) for status in view["statuses"]]
    return StatusNames(names=list(dict.fromkeys([*held, *_remembered(sight.seat), *ladders_of(sight.table).labels])))


def _remembered(seat: Seat) -> Iterator[str]:
    """The statuses that the log's recent entries changed, newest first."""
    model = Status._meta.label_lower
    recent = log.visible_entries(seat).values("pk")[:REMEMBERED_ENTRIES]
    # The record of an import, or of its undoing, can run to megabytes.
    entries = Entry.objects.filter(pk__in=recent, changes__icontains=model).exclude(kind__in=("import", "undo"))
    for entry in entries.order_by("-seq").only("text", "secret_text", "readers", "changes"):
        sides = (each[side] for each in entry.changes if each["model"] == model for side in ("after", "before"))
        labels = (f"{side['name']}-{side['tier']}" for side in sides if side and {"name", "tier"} <= side.keys())
        # A record holds hidden statuses too. Only those that the entry names to this seat may pass.
        told = log.text_for(seat, entry)
        yield from (label for label in labels if f" {label}" in told)
