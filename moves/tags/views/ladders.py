"""Suggestions in the status boxes, and the offer of a risen status's next word."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.access.visibility import Sight, kept
from campaigns.history import log
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from moves.tags.selectors.ladders import ladders_of
from moves.tags.services.ladders import read_ladders, read_status_names
from moves.tags.status_events import STACKED
from sheets.notation import status_key
from sheets.selectors.sheets import in_play, may_edit
from sheets.selectors.values import SheetView

# An offer needs no dismissing: it goes once this many more things have happened. The MC's screen is the fuller.
OFFERED_FOR, OFFERED_TO_THE_MC_FOR = 8, 2
# Statuses' ids, with the names and tiers that they rose to.
Risen = frozenset[tuple[str, str, int]]


@fills("extras", feature="tags")
def suggestions(sight: Sight, subject: str) -> Iterator[Region]:
    """Empty, and so free on every load and write. Its script fills it when a status box gets the focus."""
    if sight.seat.role != "spectator":
        yield Region(sight, "suggestions", "tags/ladders.html#suggestions")


@seat_page("status-names", feature="tags")
def status_names(request: HttpRequest, sight: Sight) -> HttpResponse:
    return JsonResponse(read_status_names(sight))


@seat_page("ladders", feature="tags")
def ladder_list(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_in(request, sight, "tags/ladders.html#list", **read_ladders(sight))


@fills("statuses", order=60, feature="tags")
def next_words(sight: Sight, sheet_id: str) -> Iterator[Region]:
    if risen := _risen(log.sight_of_log(sight), OFFERED_FOR):
        yield from _offers(sight, [view for view in in_play(sight) if view["id"] == sheet_id], risen, named=False)


@fills("prompts", order=90, feature="tags")
def next_words_for_the_mc(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.is_mc and not subject and (risen := _risen(sight, OFFERED_TO_THE_MC_FOR)):
        yield from _offers(sight, in_play(sight), risen, named=True)


@kept
def _risen(sight: Sight, lasting: int) -> Risen:
    """The log's newest entries are loaded anyway, and looking in them spares most writes every query."""
    standing = [entry for entry in log.recent_entries(sight)[:lasting] if not entry.undone]
    return frozenset(
        (each["about"][0], each["params"]["name"], each["params"]["tier"])
        for entry in standing
        for each in STACKED.among(log.events_for(sight.seat, entry))
        if each["params"]["tier"] > each["params"]["was_tier"]
    )


def _offers(sight: Sight, views: list[SheetView], risen: Risen, *, named: bool) -> Iterator[Region]:
    for view in views:
        for status in view["statuses"]:
            if (status["id"], status["name"], status["tier"]) not in risen or not may_edit(sight, view):
                continue
            word = ladders_of(sight.table).next_word(status["name"], status["tier"])
            if word and status_key(word) not in {status_key(other["name"]) for other in view["statuses"]}:
                values = {"id": status["id"], "was": status["name"], "word": word, "tier": status["tier"]}
                holder = view["name"] if named else ""
                yield Region(sight, f"next-word-{status['id']}", "tags/ladders.html#offer", holder=holder, **values)
