"""Power World's page of rules."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import render_aside, render_in
from campaigns.views.frame import GLOSSARY, MENU, MenuItem
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.models import Attribute
from moves.power_world.rules.dice import FACES, OUTCOMES
from moves.power_world.rules.rolls import picks_allowed, result_text
from moves.power_world.selectors.playbook import (
    GAME,
    PlaybookMoveView,
    by_group,
    moves_as_read,
    settings_of,
    starter_notice,
)
from moves.power_world.selectors.starter_words import about_as_read, attribute_as_read
from moves.power_world.views.forecasts import odds_shown

MENU.append(MenuItem(gettext_lazy("Rules"), "how_to_play", "book-open", order=40, game=GAME))


def _spelled_out(move: PlaybookMoveView) -> dict[str, Any]:
    outcomes = [(FACES[key], worded(result_text(move, key)), picks_allowed(move, key, [])) for key in OUTCOMES]
    return {**move, "outcomes": [] if move["group"] == "narrator" else outcomes}


@seat_page("how-to-play", game=GAME)
def how_to_play(request: HttpRequest, sight: Sight) -> HttpResponse:
    table = sight.table
    settings, groups = settings_of(table), by_group(moves_as_read(table))
    return render_aside(
        request,
        sight,
        "power_world/rules.html",
        playbook={"notice": starter_notice(table), "settings": settings},
        groups=[{**group, "moves": list(map(_spelled_out, group["moves"]))} for group in groups],
        attributes=[(attribute_as_read(table, row.name), about_as_read(row)) for row in table.rows(Attribute)],
        plain=[(FACES[key], worded(result_text({}, key))) for key in OUTCOMES],
        odds=[(score, odds_shown(score, settings)) for score in range(7)],
        terms=sorted(GLOSSARY[GAME].values(), key=lambda each: str(each[0])),
    )


def find_move(moves: list[PlaybookMoveView], move_id: str) -> PlaybookMoveView:
    move = next((move for move in moves if move["id"] == move_id), None)
    if move is None:
        raise NotFound(_("That move has been removed."))
    return move


@seat_page("how-to-play/<slug:move_id>", game=GAME)
def move_in_full(request: HttpRequest, sight: Sight, move_id: str) -> HttpResponse:
    move = find_move(moves_as_read(sight.table), move_id)
    return render_in(request, sight, "power_world/rules.html#dialog", move=_spelled_out(move))
