"""What a seat may see of a roll, in any game with tags. Each game adds what its own rolls wait for."""

from typing import TypedDict

from campaigns.access.visibility import Sight
from moves.models import Roll
from moves.tags.rules.terms import Sum
from moves.tags.selectors.terms import TermView, term_views, worded_terms


class RollBasics(TypedDict):
    id: str
    sheet: str
    move: str | None
    # declared, rolled (something of it still waits) or resolved.
    state: str
    # While declared: "asked" or "approved", where the MC reviews tags.
    review: str
    terms: list[TermView]
    power: int
    # While declared: how many of the 36 throws give each outcome.
    odds: dict[str, int] | None
    dice: list[int] | None
    total: int | None
    outcome: str | None


def declared_basics(sight: Sight, roll: Roll, move: str | None, tally: Sum, odds: dict[str, int] | None) -> RollBasics:
    return RollBasics(
        id=roll.id,
        sheet=roll.sheet_id,
        move=move,
        state="declared",
        review=roll.review,
        terms=worded_terms(term_views(tally.terms, sight.seat)),
        power=tally.power,
        odds=odds,
        dice=None,
        total=None,
        outcome=None,
    )


def rolled_basics(roll: Roll, *, waits: bool) -> RollBasics:
    return RollBasics(
        id=roll.id,
        sheet=roll.sheet_id,
        move=roll.picks["move"],
        state="rolled" if waits else "resolved",
        review="",
        terms=worded_terms(roll.result["terms"]),
        power=roll.result["power"],
        odds=None,
        dice=roll.result["dice"],
        total=roll.result["total"],
        outcome=roll.result["outcome"],
    )
