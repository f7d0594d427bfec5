"""Power World's page of rules, and its words that explain themselves."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import render_aside, render_in
from campaigns.views.frame import GLOSSARY, MENU, MenuItem
from campaigns.views.routing import seat_page
from moves.power_world.rules.dice import FACES, OUTCOMES
from moves.power_world.rules.rolls import picks_allowed, result_text
from moves.power_world.selectors.playbook import GAME, PlaybookMoveView, by_group, moves_of, read_playbook, settings_of
from moves.power_world.selectors.words import translated
from moves.power_world.views.forecasts import odds_shown

MENU.append(MenuItem(gettext_lazy("Rules"), "how_to_play", "book-open", order=40, game=GAME))
GLOSSARY[GAME] = {
    "attributes": (
        gettext_lazy("Attributes"),
        gettext_lazy("What a Hero is good and bad at. Each move names one, and its score starts the roll."),
    ),
    "score": (
        gettext_lazy("Score"),
        gettext_lazy(
            "The Attribute, plus bonuses, minus penalties. Roll that many dice and take the highest. "
            "At 0 or less, roll two and take the lowest."
        ),
    ),
    "pp": (
        gettext_lazy("Perseverance Points (PP)"),
        gettext_lazy("A Hero earns 1 with every failure, and spends them before a roll for more dice."),
    ),
    "injuries": (
        gettext_lazy("Injuries"),
        gettext_lazy("Each takes dice from every roll until it heals. The Narrator can waive one for a roll."),
    ),
    "powers": (
        gettext_lazy("Powers"),
        gettext_lazy("What a Hero can do that others can't. They say what is possible, and add no dice."),
    ),
    "team-up": (
        gettext_lazy("Team Up"),
        gettext_lazy(
            "The one move that can be made while another's roll is open. It adds a die, even after "
            "the dice have fallen, "
            "unless the score was 0 or less."
        ),
    ),
    "declare": (
        gettext_lazy("Declaring a roll"),
        gettext_lazy(
            "It opens the roll without rolling, so that the Narrator can add to it and teammates can Team Up."
        ),
    ),
    "open-roll": (
        gettext_lazy("Open roll"),
        gettext_lazy(
            "A roll is open until its choices are made and, on a failure, the Narrator has answered. Other moves wait."
        ),
    ),
    "narrator-move": (
        gettext_lazy("Narrator move"),
        gettext_lazy("What the Narrator does in answer to a failure. The Narrator never rolls."),
    ),
}


def _spelled_out(move: PlaybookMoveView) -> dict[str, Any]:
    outcomes = [(FACES[key], translated(result_text(move, key)), picks_allowed(move, key, [])) for key in OUTCOMES]
    return {**move, "outcomes": [] if move["group"] == "narrator" else outcomes}


@seat_page("how-to-play", game=GAME)
def how_to_play(request: HttpRequest, sight: Sight) -> HttpResponse:
    settings = settings_of(sight.table)
    return render_aside(
        request,
        sight,
        "power_world/rules.html",
        playbook=read_playbook(sight),
        groups=[{**group, "moves": list(map(_spelled_out, group["moves"]))} for group in by_group(sight.table)],
        plain=[(FACES[key], translated(result_text({}, key))) for key in OUTCOMES],
        odds=[(score, odds_shown(score, settings)) for score in range(7)],
        terms=sorted(GLOSSARY[GAME].values(), key=lambda each: str(each[0])),
    )


def find_move(sight: Sight, move_id: str) -> PlaybookMoveView:
    move = next((move for move in moves_of(sight.table) if move["id"] == move_id), None)
    if move is None:
        raise NotFound(_("That move has been removed."))
    return move


@seat_page("how-to-play/<slug:move_id>", game=GAME)
def move_in_full(request: HttpRequest, sight: Sight, move_id: str) -> HttpResponse:
    return render_in(request, sight, "power_world/rules.html#dialog", move=_spelled_out(find_move(sight, move_id)))
