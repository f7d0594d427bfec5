"""What a Hero's printed sheet needs."""

from typing import Any

from campaigns.access.visibility import Sight
from moves.power_world.rules.dice import FACES, OUTCOMES
from moves.power_world.selectors.playbook import PlaybookMoveView, heroes_moves
from moves.power_world.selectors.starter_words import scores_as_read
from sheets.selectors.values import SheetView


def print_values(sight: Sight, view: SheetView) -> dict[str, Any]:
    groups = heroes_moves(sight.table)
    return {
        "template": "power_world/print.html",
        "scores": scores_as_read(sight.table, view["attributes"]),
        "former": list(view["former_attributes"].items()),
        "groups": [{**group, "moves": list(map(_with_results, group["moves"]))} for group in groups],
    }


def _with_results(move: PlaybookMoveView) -> dict[str, Any]:
    """Only the outcomes that a move has words or picks of its own for. The plain ones are printed once."""
    rows = ((FACES[key], move["results"].get(key, ""), move["picks"].get(key, 0)) for key in OUTCOMES)
    return {**move, "written": [row for row in rows if any(row[1:])]}
