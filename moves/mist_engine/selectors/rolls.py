"""What a seat may see of a roll."""

from typing import TypedDict

from campaigns.access.visibility import Sight
from campaigns.operations import reading
from moves.mist_engine import ENGINE
from moves.mist_engine.selectors.terms import reckon
from moves.models import Prompt, Roll
from moves.tags.selectors.drafts import drafts, reckon_draft
from moves.tags.selectors.rolls import RollBasics, declared_basics, rolled_basics


class RollView(RollBasics):
    # The Power that is left.
    to_spend: int
    pushed: bool


class DeclaredRolls(TypedDict):
    rolls: list[RollView]


def roll_view(sight: Sight, roll: Roll) -> RollView:
    if roll.rolled_at is None:
        reckoning = reckon_draft(sight, roll, reckon)
        basics = declared_basics(sight, roll, reckoning.move or None, reckoning.tally, reckoning.tally.odds)
        return RollView(**basics, to_spend=0, pushed=False)
    waiting = sight.table.rows(Prompt, roll_id=roll.id)
    left = sum(each.data["left"] for each in waiting if each.kind == "spend")
    basics = rolled_basics(roll, waits=bool(left) or any(each.kind == "stakes" for each in waiting))
    return RollView(**basics, to_spend=left, pushed=roll.result["pushed"])


@reading("rolls/{roll}", feature=ENGINE)
def read_spending_roll(sight: Sight, *, roll: Roll) -> RollView:
    """A roll, and the Power that is left of it."""
    return roll_view(sight, roll)


@reading("rolls", feature=ENGINE)
def read_spending_drafts(sight: Sight) -> DeclaredRolls:
    """The rolls that are being built. The log has those that have been made."""
    return DeclaredRolls(rolls=[roll_view(sight, roll) for roll in drafts(sight)])
