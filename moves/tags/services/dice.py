"""Two dice: the server's, or real ones that somebody gives or types."""

import re
from typing import Annotated, TypedDict

from django.utils.translation import gettext as _

from campaigns.errors import BadInput
from campaigns.operations.inputs import between
from moves.dice import roll_dice
from moves.models import Roll

DiceTotal = Annotated[int, between(2, 12)]


class Throw(TypedDict):
    dice: list[int]
    rolled: int
    real: bool


def _read(typed: str) -> Throw:
    """A phone's number pad has no space, so `34` is two dice. That leaves 11 and 12 meaning two things."""
    if typed in ("11", "12"):
        asked = _("Is {typed} two dice, or their total? For a 1 and a {die}, type {dice}. For a total, type {total}.")
        dice, total = ("2", "56") if typed == "11" else ("21", "66")
        raise BadInput.on("dice_typed", asked.format(typed=typed, die=typed[1], dice=dice, total=total))
    if both := re.fullmatch(r"([1-6])[\s,+.\-]*([1-6])", typed):
        return throw(list(map(int, both.groups())), None)
    if re.fullmatch(r"[2-9]|10", typed):
        return throw(None, int(typed))
    raise BadInput.on("dice_typed", _("Type both dice, like 3 4, or their total."))


def throw(dice: list[int] | None, total: int | None, typed: str = "") -> Throw:
    if (dice and (len(dice) != 2 or total not in (None, sum(dice)))) or (typed and (dice or total)):
        raise BadInput.on("dice", _("Give both dice, or only their total."))
    if typed:
        return _read(typed)
    if dice or total:
        return Throw(dice=dice or [], rolled=total or sum(dice or []), real=True)
    dice = roll_dice(2)
    return Throw(dice=dice, rolled=sum(dice), real=False)


def throw_of(roll: Roll) -> Throw:
    return Throw(dice=roll.result["dice"], rolled=roll.result["rolled"], real=roll.result["real"])
