"""The MC's page for the first evening, the ways to it, and what the players see meanwhile."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, mc_alone, render_live
from campaigns.views.frame import MENU_MAKERS, MenuItem
from campaigns.views.people import invite, my_seat
from campaigns.views.routing import seat_page
from sessions.first_evening.path import progress_of_players, step_views, steps_of
from sessions.first_evening.series import read_series
from sessions.ready_made.services import read_ready_mades
from sessions.ready_made.views import on_offer
from sessions.safety.views import limit_values
from sessions.selectors.sessions import last_ended
from sheets.cases.selectors.cases import cases_of
from sheets.models import Sheet
from sheets.selectors.notes import shared_note
from sheets.selectors.sheets import of_kind
from sheets.views.sheet import only

TEMPLATE = "sessions/first_evening.html"
# Of the cases, which a campaign that comes back to the path may have dozens of.
MOST_LISTED = 5
live_page(
    "first_evening", TEMPLATE, "summons evening_steps evening_step evening_onward evening_players", guard=mc_alone
)


@seat_page("first-evening", mc_only=True)
def first_evening(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "first_evening")


def _place(sight: Sight) -> tuple[list[str], int]:
    """The steps' keys, and which of them the MC is at."""
    keys: list[str] = [step.key for step in steps_of(sight.campaign.game)]
    return keys, keys.index(sight.campaign.first_evening) if sight.campaign.first_evening in keys else 0


@fills("evening_steps")
def steps(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "evening-steps", f"{TEMPLATE}#steps", steps=step_views(sight), at=_place(sight)[1])


def _series_values(sight: Sight) -> dict[str, Any]:
    series = read_series(sight)
    return {"series": series, "written": {name: shared_note(sight, str(text)) for name, text in series.items()}}


def _values_for(sight: Sight, step: str) -> dict[str, Any]:
    game = sight.campaign.game
    match step:
        case "series":
            return _series_values(sight)
        case "safety":
            return limit_values(sight)
        case "characters":
            return {"builder": game.builder, "has_tags": game.has_tags}
        case "crew":
            themes = [only(theme, "title tags") for crew in of_kind(sight, "crew") for theme in crew["themes"]]
            return {"themes": themes, "ready": read_ready_mades(sight)["crew"]}
        case "case":
            cases = [only(case, "id url name state") for case in cases_of(sight)[:MOST_LISTED]]
            return {"cases": cases, "words": game.case_words}
    return {}


@fills("evening_step")
def step(sight: Sight, subject: str) -> Iterator[Region]:
    keys, at = _place(sight)
    if keys[at] == "invite":
        yield from invite(sight, subject)
    yield Region(sight, f"evening-{keys[at]}", f"{TEMPLATE}#{keys[at]}", **_values_for(sight, keys[at]))
    if keys[at] == "characters":
        yield from on_offer(sight, subject)


@fills("evening_onward")
def onward(sight: Sight, subject: str) -> Iterator[Region]:
    keys, at = _place(sight)
    values = {"before": keys[at - 1] if at else "", "after": "".join(keys[at + 1 : at + 2])}
    yield Region(sight, "evening-onward", f"{TEMPLATE}#onward", has_case=bool(cases_of(sight)), **values)


@fills("evening_players")
def players(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "evening-players", f"{TEMPLATE}#players", players=progress_of_players(sight))
    if sight.campaign.first_evening == "invite":
        # An MC who took the path at once has not yet been asked to keep their link.
        yield from my_seat(sight, subject)


def _is_inviting(sight: Sight) -> bool:
    """A table that makes a character without the path, or ends a session, has left it. Only the menu may offer it."""
    if not (sight.seat.sees_secrets and sight.campaign.first_evening):
        return False
    return (sight.campaign.is_being_led or not of_kind(sight, *Sheet.PLAYABLE)) and not last_ended(sight)


@fills("evening_offer")
def offer(sight: Sight, subject: str) -> Iterator[Region]:
    if _is_inviting(sight):
        yield Region(sight, "evening-offer", f"{TEMPLATE}#offer", led=sight.campaign.is_being_led)


@fills("tools", order=5)
def way_back(sight: Sight, subject: str) -> Iterator[Region]:
    if _is_inviting(sight):
        yield Region(sight, "evening-tool", f"{TEMPLATE}#tool")


def menu_item(sight: Sight) -> Iterator[MenuItem]:
    campaign = sight.campaign
    if sight.seat.is_mc and campaign.first_evening and (campaign.is_being_led or not last_ended(sight)):
        yield MenuItem(gettext_lazy("The first evening"), "first_evening", "sparkles", order=1, roles=("mc",))


MENU_MAKERS.append(menu_item)


@fills("standing", "series", order=20)
def ask_for_limits(sight: Sight, subject: str) -> Iterator[Region]:
    """The lobby asks for lines and veils all evening, since players come after that step."""
    campaign = sight.campaign
    if sight.seat.is_player and campaign.is_being_led and (campaign.first_evening == "safety" or not subject):
        yield Region(sight, "evening-call", f"{TEMPLATE}#call_to_safety")


@fills("series", order=10)
def series_card(sight: Sight, subject: str) -> Iterator[Region]:
    values = _series_values(sight)
    if any(values["series"].values()):
        yield Region(sight, "series", f"{TEMPLATE}#series_card", edit=sight.seat.is_mc, **values)
