"""What every live page has: the bar with its undo button, the menu, the log, and words that explain themselves."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.errors import NotFound
from campaigns.games import Feature
from campaigns.history import log
from campaigns.history.events import EVENTS, text_of
from campaigns.live.regions import Region, Slot, fills, render_in
from campaigns.models import Entry, Seat
from campaigns.phrases import Wording
from campaigns.services.undo import UNDID
from campaigns.views.routing import seat_page


@dataclass(frozen=True)
class MenuItem:
    label: Wording
    # The name of its route.
    route: str
    icon: str
    order: int = 50
    roles: tuple[str, ...] = ("mc", "player", "spectator")
    game: str = ""
    dialog: bool = False
    feature: Feature | None = None


MENU: list[MenuItem] = []
# For items that depend on what the campaign holds.
MENU_MAKERS: list[Callable[[Sight], Iterable[MenuItem]]] = []
# For each game: a term's key, its name and what it means.
GLOSSARY: dict[str, dict[str, tuple[Wording, Wording]]] = {}


@kept
def _last_by_seat(sight: Sight) -> dict[str, Entry]:
    return {entry.seat_id: entry for entry in reversed(log.recent_entries(sight))}


@kept
def _to_redo(sight: Sight) -> int | None:
    """Straight after this seat's own undo, whatever others have done since."""
    seat = sight.seat
    mine = _last_by_seat(log.sight_of_log(sight)).get(seat.id)
    return mine.seq if mine and not mine.undone and UNDID.among(log.events_for(seat, mine)) else None


@fills("bar")
def bar(sight: Sight, subject: str) -> Iterator[Region]:
    seat = sight.seat
    yield Region(
        sight,
        "bar",
        "campaigns/frame.html#bar",
        campaign=sight.campaign.name,
        me=seat.name,
        role=seat.role,
        veiled=seat.veiled,
        redo=_to_redo(sight),
    )


def summons(sight: Sight, waiting: list[str]) -> Iterator[Region]:
    """Calls a seat back to its own page. It is named for the last of these ids, so that a new one is announced."""
    if waiting:
        yield Region(sight, f"summons-{max(waiting)}", "campaigns/frame.html#summons", count=len(waiting))


def _may_follow_up(seat: Seat, detail: dict[str, Any]) -> bool:
    """The player that an entry is about can follow it up, though only the MC may undo some."""
    return bool(detail) and (seat.is_mc or detail.get("seat") == seat.id)


class _EntryRegion(Region):
    """It is worded only when it is rendered, so that all languages share the recent log."""

    @property
    def values(self) -> dict[str, Any]:
        values = super().values
        entry, events = values["entry"], values.pop("events")
        return values | {
            "entry": entry | {"text": log.as_read(entry["text"], events)},
            # What there is to say beside the detail.
            "rest": text_of(each for each in events if not EVENTS[each["code"]].headline) if entry["detail"] else "",
            "redo": bool(UNDID.among(events)),
        }


def entry_region(sight: Sight, entry: Entry) -> Region:
    return _EntryRegion(
        sight,
        f"entry-{entry.seq}",
        "campaigns/frame.html#entry",
        entry=log.in_english(sight, entry),
        events=log.events_for(sight.seat, entry),
        detail_template=sight.campaign.game.entry_detail if entry.detail else "",
        mine=_may_follow_up(sight.seat, entry.detail),
    )


def _live_entry(sight: Sight, entry: Entry) -> Region:
    # All that one seat's view of an entry can differ by. Most seats share most entries.
    seat = sight.seat
    ways = log.reads_secret(seat, entry), log.may_undo(seat, entry), _may_follow_up(seat, entry.detail)
    return sight.table.keep((entry_region, id(entry), *ways), entry_region, sight, entry)


@kept
def _live_entries(sight: Sight, *entries: Entry) -> list[Region]:
    return [_live_entry(sight, entry) for entry in entries]


@kept
def _live_log(sight: Sight) -> Slot:
    """In fives, so that a new entry disturbs only the first few and the last."""
    fives = groupby(log.recent_entries(sight), lambda entry: entry.seq // 5)
    return Slot([region for _number, entries in fives for region in _live_entries(sight, *entries)])


@kept
def _involved(sight: Sight) -> frozenset[str | None]:
    """The seats that made the recent entries, or that those are about."""
    return frozenset(each for entry in log.recent_entries(sight) for each in (entry.seat_id, entry.detail.get("seat")))


@fills("log")
def recent_log(sight: Sight, subject: str) -> Iterable[Region]:
    """Players read the same, but for the buttons on what each did, or had done to them."""
    seat = sight.seat
    shared = sight if seat.is_mc else log.sight_of_log(sight)
    if seat.is_mc or seat.id not in _involved(shared):
        return _live_log(shared)
    return [
        _live_entry(sight, entry) if seat.id in (entry.seat_id, entry.detail.get("seat")) else region
        for entry, region in zip(log.recent_entries(sight), _live_log(shared), strict=True)
    ]


@seat_page("menu")
def menu(request: HttpRequest, sight: Sight) -> HttpResponse:
    seat, campaign = sight.seat, sight.campaign
    # A laptop that is being passed round offers only what anyone may open.
    role = "spectator" if seat.veiled else seat.role
    made = [item for make in MENU_MAKERS for item in make(sight)]
    items = [item for item in MENU + made if role in item.roles and campaign.game.offers(item.game, item.feature)]
    # A demo's visitor may try every chair.
    chairs = sight.table.seats.values() if campaign.expires_at and seat.role != "spectator" else ()
    return render_in(
        request,
        sight,
        "campaigns/frame.html#menu",
        items=sorted(items, key=lambda item: item.order),
        chairs=[{"id": s.id, "name": s.name} for s in chairs if s.id != seat.id and s.role != "spectator"],
    )


@seat_page("term/<slug:key>")
def explain(request: HttpRequest, sight: Sight, key: str) -> HttpResponse:
    terms = GLOSSARY.get(sight.campaign.game_key, {})
    if key not in terms:
        raise NotFound(_("That word isn't in the glossary."))
    return render_in(request, sight, "campaigns/frame.html#term", name=terms[key][0], meaning=terms[key][1])
