"""The roll that the table is on, as each seat may act on it."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.frame import summons
from campaigns.views.routing import seat_page
from moves.models import HeroRoll
from moves.power_world.selectors.heroes import hero_by_id, heroes
from moves.power_world.selectors.playbook import GAME, by_group, heroes_moves, moves_as_read, settings_of
from moves.power_world.selectors.rolls import (
    HeroRollView,
    holding_rolls,
    latest_roll,
    open_rolls,
    view_as_read,
    waiting_message,
)
from moves.power_world.selectors.starter_words import attributes_as_read, scores_as_read
from moves.power_world.services.team_up import team_up_obstacle
from moves.power_world.views.forecasts import forecast, reason_buttons
from sheets.selectors.sheets import may_edit, sheet_by_id
from sheets.views.sheet import only


def _view(sight: Sight, roll: HeroRoll) -> HeroRollView:
    return sight.table.once(("hero roll", roll.id), lambda: view_as_read(sight.table, roll))


def _is_anothers(sight: Sight, roll: HeroRoll, subject: str) -> bool:
    """The Narrator is looking at a player's roll, from elsewhere than its Hero's sheet."""
    return sight.seat.is_mc and subject != roll.sheet_id and bool(hero_by_id(sight, roll.sheet_id)["owner"])


def _stands_in(sight: Sight, roll: HeroRoll, subject: str) -> bool:
    """While a Hero's player is here to roll and pick, the Narrator's controls for doing it instead are folded away."""
    return _is_anothers(sight, roll, subject) and hero_by_id(sight, roll.sheet_id)["owner"] in sight.table.online


def _waits_for(sight: Sight, roll: HeroRoll, subject: str = "") -> bool:
    view = _view(sight, roll)
    if view["waits_for_narrator"]:
        return sight.seat.is_mc
    return view["open"] and may_edit(sight, sheet_by_id(sight, roll.sheet_id)) and not _stands_in(sight, roll, subject)


def _helpers(sight: Sight, roll: HeroRoll) -> list[dict[str, Any]]:
    """This seat's Heroes who could Team Up. Another die can't better a double 6."""
    own = [each for each in heroes(sight) if sight.seat.is_mc or each["owner"] == sight.seat.id]
    able = [only(each, "id name") for each in own if not team_up_obstacle(roll, each["id"])]
    return [] if roll.result.get("outcome") == "critical" else able


def _card(sight: Sight, roll: HeroRoll, subject: str = "") -> dict[str, Any]:
    seat, settings = sight.seat, settings_of(sight.table)
    view, hero = _view(sight, roll), hero_by_id(sight, roll.sheet_id)
    mine = may_edit(sight, sheet_by_id(sight, roll.sheet_id))
    values: dict[str, Any] = {
        "roll": view,
        "mine": mine,
        "earned": subject == roll.sheet_id and bool(roll.result.get("earned")),
        "narrator": seat.is_mc,
        "helpers": _helpers(sight, roll),
        "gives": settings.team_up_dice,
    }
    values |= {"stand_in": _stands_in(sight, roll, subject), "waiting": _waits_for(sight, roll, subject)}
    # The fold itself stays while a player comes and goes, as a phone does with every page that it loads.
    values["anothers"] = _is_anothers(sight, roll, subject)
    # A demo's visitor may be alone, with nobody to answer a failure or to finish another Hero's roll.
    stuck = view["open"] and (not mine or (view["waits_for_narrator"] and not view["picks_left"]))
    values["alone"] = stuck and seat.is_player and bool(sight.campaign.expires_at)
    if roll.state == "declared":
        ahead, more = forecast(view["score"], settings), view["spend_pp"] + settings.pp_cost
        values |= {
            "forecast": ahead | {"words": ahead["words"].format(score=view["score"])} if view["attribute"] else None,
            "move_id": roll.move.get("id", ""),
            "scores": scores_as_read(sight.table, hero["attributes"]),
            "reasons": reason_buttons(),
            "less_pp": max(view["spend_pp"] - settings.pp_cost, 0),
            "more_pp": more if more <= hero["pp"] else 0,
        }
    elif seat.is_mc and view["outcome"] == "failure":
        moves = by_group(moves_as_read(sight.table), "narrator")[0]["moves"]
        values["narrator_moves"] = [only(move, "id name trigger") for move in moves]
    return values


def _still_news(sight: Sight, roll: HeroRoll) -> bool:
    """Until the scene or the session changes, or it drops out of the recent log."""
    for entry in log.recent_entries(sight.public):
        if not entry.undone and (entry.roll_id == roll.id or entry.kind in ("scene", "session")):
            return entry.roll_id == roll.id
    return False


@fills("hero_rolls", game=GAME)
def current_rolls(sight: Sight, subject: str) -> Iterator[Region]:
    """Open rolls; failing those, the last one, for its roller's sheet and for pages that are about no one Hero."""

    def urgency(roll: HeroRoll) -> tuple[bool, bool, str]:
        return roll.sheet_id == subject, sight.seat.is_mc and _view(sight, roll)["waits_for_narrator"], roll.id

    shown = sorted(open_rolls(sight.table), key=urgency, reverse=True)
    if not shown and (last := latest_roll(sight.table)) and subject in ("", last.sheet_id) and _still_news(sight, last):
        shown = [last]
    for roll in shown:
        yield Region(sight, f"roll-{roll.id}", "power_world/roll.html#card", **_card(sight, roll, subject))


@fills("summons", "prompts", game=GAME)
def call_back(sight: Sight, subject: str) -> Iterator[Region]:
    rolls = open_rolls(sight.table)
    waiting = [roll.id for roll in rolls if _waits_for(sight, roll)]
    yield from summons(sight, waiting)
    if sight.seat.is_player and not waiting:
        for roll in [roll for roll in rolls if _helpers(sight, roll)][-1:]:
            yield Region(sight, f"join-{roll.id}", "power_world/roll.html#join", who=_view(sight, roll)["hero"])


@seat_page("hero-roll/<slug:roll_id>", game=GAME)
def roll_dialog(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    roll = sight.find(HeroRoll, _("That roll has been undone, or its Hero deleted."), id=roll_id)
    return render_in(request, sight, "power_world/roll.html#dialog", dialog=True, **_card(sight, roll))


@seat_page("sheet/<slug:sheet_id>/call", game=GAME)
def call_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    sight.seat.require_mc()
    hero = hero_by_id(sight, sheet_id)
    values = {
        "sheet": hero,
        "attributes": attributes_as_read(sight.table).values(),
        "groups": heroes_moves(sight.table),
    }
    waiting = [] if settings_of(sight.table).open_roll_warns else holding_rolls(sight.table)
    held_up = waiting_message(sight.table, waiting[0]) if waiting else ""
    return render_in(request, sight, "power_world/roll.html#call", held_up=held_up, **values)
