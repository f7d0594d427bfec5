"""The moves and house rules of one campaign."""

from dataclasses import fields
from typing import Any

from campaigns.access.visibility import Table, kept
from moves.city_of_mist.rules.catalogue import CORE_MOVES
from moves.city_of_mist.rules.custom import custom_move
from moves.city_of_mist.rules.moves import Choice, Move
from moves.city_of_mist.rules.power import HouseRules
from moves.models import CustomMove, Roll

# Every move that isn't a campaign's own. Those beyond the core nine add themselves at start-up.
BUILT_IN: dict[str, Move] = {move.key: move for move in CORE_MOVES}


def written(row: CustomMove) -> dict[str, Any]:
    return {"key": row.key, "name": row.name, "trigger": row.trigger, "outcomes": row.outcomes, "options": row.options}


@kept
def custom_moves(table: Table) -> list[Move]:
    return [custom_move(**written(row)) for row in table.rows(CustomMove)]


def move_by_key(table: Table, key: str) -> Move | None:
    return BUILT_IN.get(key) or next((move for move in custom_moves(table) if move.key == key), None)


def move_of(roll: Roll) -> Move:
    """A roll keeps a copy of a custom move, so that editing the move can't change a choice that is waiting."""
    return custom_move(**roll.result["custom"]) if roll.result.get("custom") else BUILT_IN[roll.picks["move"]]


def choices_of(roll: Roll) -> tuple[Choice, ...]:
    return move_of(roll).outcomes[roll.result["outcome"]].choices


def house_rules(stored: dict[str, Any]) -> HouseRules:
    return HouseRules(**{field.name: stored[field.name] for field in fields(HouseRules) if field.name in stored})
