"""A sheet on paper. Each kind of sheet has a template of its own name under `print/`."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.models import Seat
from campaigns.views.routing import seat_page
from moves.city_of_mist.selectors import rulebook
from moves.power_world.rules.dice import FACES, OUTCOMES
from moves.power_world.selectors.playbook import PlaybookMoveView, heroes_moves
from sheets.move_text import pieces
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.selectors.values import SheetView
from sheets.views.sheet import player_of

# Ruled lines are left for a pencil, up to this many rows in all.
STATUS_ROWS = 4
POWER_ROWS = 5
THEMES = 4


@seat_page("sheet/<slug:sheet_id>/print")
def print_sheet(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] in ("danger", "scene"):
        return render_in(request, sight, "print/danger.html", sheet=view, moves=_moves(view))
    # Paper gets passed round, so whoever prints it, it holds only what the whole table may see.
    table = Sight(sight.table, Seat(campaign=sight.campaign, role="spectator"))
    view = sheet_by_id(table, sheet_id)
    template = f"print/{'character' if view['kind'] == 'crew' else view['kind']}.html"
    return render_in(request, sight, template, sheet=view, player=player_of(sight, view), **_parts(table, view))


def _parts(sight: Sight, view: SheetView) -> dict[str, Any]:
    if view["kind"] == "hero":
        groups = heroes_moves(sight.table)
        return {"groups": [group | {"moves": list(map(_with_results, group["moves"]))} for group in groups]}
    held = {bond["toward"]: bond for bond in view.get("bonds", [])}
    others = [other for other in of_kind(sight, "character") if other["id"] != view["id"]]
    # A crew theme with nothing written on it isn't worth the paper.
    shared = [theme for crew in of_kind(sight, "crew") if crew is not view for theme in crew["themes"] if theme["tags"]]
    return {
        "themes": [_theme(sight, theme) for theme in view["themes"] + shared],
        "blank_themes": range(THEMES - len(view["themes"]) if view["kind"] == "character" else 0),
        "blank_statuses": range(max(2, STATUS_ROWS - len(view["statuses"]))),
        "bonds": [{"name": other["name"], **held.get(other["id"], {})} for other in others],
    }


def _with_results(move: PlaybookMoveView) -> dict[str, Any]:
    """Only the outcomes that a move has words or picks of its own for. The plain ones are printed once."""
    rows = ((FACES[key], move["results"].get(key, ""), move["picks"].get(key, 0)) for key in OUTCOMES)
    return {**move, "written": [row for row in rows if any(row[1:])]}


def _theme(sight: Sight, theme: Any) -> dict[str, Any]:
    power = [tag for tag in theme["tags"] if tag["kind"] == "power"]
    improvements = [
        each | {"dynamite": (move := rulebook.move_by_key(sight.table, each["dynamite_move"])) and move.name}
        for each in theme["improvements"]
    ]
    return {
        **theme,
        "words": sight.campaign.game.theme_words[theme["kind"]],
        "power": power,
        "blank_power": range(max(1, POWER_ROWS - len(power))),
        "weaknesses": [tag for tag in theme["tags"] if tag["kind"] == "weakness"],
        "improvements": improvements,
    }


def _moves(view: SheetView) -> list[dict[str, Any]]:
    """Named rules first, as a stat block has them."""
    moves = [*view.get("moves", []), *view.get("handouts", [])]
    return [
        {**move, "pieces": pieces(move["text"], view["name"], effects=True)}
        for move in sorted(moves, key=lambda move: (move["kind"] != "custom", move["kind"] != "soft", move["kind"]))
    ]
