"""Status ladders, and the names that a status box suggests."""

import re
from typing import TypedDict

from campaigns import log
from campaigns.games import DEFAULT_GAME
from campaigns.operations import operation, reading
from campaigns.sight import Sight
from campaigns.writing import Act
from sessions.ladders import LadderView, ladders_of
from sheets.models import StatusLadder
from sheets.reading import in_play

# How far back the log is read for statuses that have healed since.
REMEMBERED_ENTRIES = 500
TAKEN = re.compile(r" takes ([^.:]{1,120}?-[1-6])[.:]")


class LadderList(TypedDict):
    ladders: list[LadderView]
    # False while the campaign has imported none, and so uses the list that Lamplight comes with.
    own: bool


class StatusNames(TypedDict):
    names: list[str]


@reading("status-ladders", game=DEFAULT_GAME)
def read_ladders(sight: Sight) -> LadderList:
    """The ladders in use: the campaign's own, or until it imports some, a starter list."""
    ladders = ladders_of(sight.table)
    return LadderList(ladders=ladders.views, own=ladders.own)


@operation("DELETE status-ladders", kind="import", mc_only=True, game=DEFAULT_GAME)
def remove_ladders(act: Act) -> None:
    """Remove the campaign's own ladders, which brings the starter list back."""
    if ladders := list(StatusLadder.objects.filter(campaign=act.campaign)):
        for ladder in ladders:
            act.delete(ladder)
        act.say("The imported status ladders are removed.")


@reading("status-names", game=DEFAULT_GAME)
def read_status_names(sight: Sight) -> StatusNames:
    """Suggestions such as `bruised-2`: those that this seat has seen at the table, then the ladders' words."""
    held = [f"{status['name']}-{status['tier']}" for view in in_play(sight) for status in view["statuses"]]
    # From the words that this seat may read, so that a hidden status can't come out this way.
    entries = log.visible_entries(sight.seat).only("text", "secret_text", "readers")[:REMEMBERED_ENTRIES]
    past = [label for entry in entries for label in TAKEN.findall(log.text_for(sight.seat, entry))]
    return StatusNames(names=list(dict.fromkeys([*held, *past, *ladders_of(sight.table).labels])))
