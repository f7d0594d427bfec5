"""Power World's dice: a pool of d6, of which one decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from campaigns.phrases import _

Outcome = Literal["failure", "complication", "success", "critical"]
OUTCOMES: tuple[str, ...] = get_args(Outcome)
OUTCOME_WORDS = {
    "failure": _("failure"),
    "complication": _("complication"),
    "success": _("success"),
    "critical": _("double 6"),
}
FACES = {"failure": "1-3", "complication": "4-5", "success": "6", "critical": "6-6"}
MOST_DICE = 40


@dataclass(frozen=True)
class Settings:
    # `pp_cost` Perseverance Points buy `pp_dice` dice.
    pp_cost: int = 1
    pp_dice: int = 1
    team_up_dice: int = 1
    # Off, since a score of 0 would otherwise beat a score of 1 at rolling a double 6.
    low_double_six: bool = False
    open_roll_warns: bool = False


def pool(score: int) -> int:
    """How many dice a score rolls."""
    return score if score > 0 else 2


def read(dice: Sequence[int], score: int, settings: Settings) -> tuple[Outcome, list[int]]:
    """The outcome, and the places of the dice that decided it."""
    face = max(dice) if score > 0 else min(dice)
    places = [place for place, die in enumerate(dice) if die == face]
    if face == 6 and len(places) > 1 and (score > 0 or settings.low_double_six):
        return "critical", places
    return ("failure" if face <= 3 else "complication" if face <= 5 else "success"), places[:1]


def odds(score: int, settings: Settings) -> dict[str, Fraction]:
    count = pool(score)
    if score > 0:
        no_six, one_six = 5**count, count * 5 ** (count - 1)
        ways = [3**count, no_six - 3**count, one_six, 6**count - no_six - one_six]
    else:
        ways = [27, 8, 0, 1] if settings.low_double_six else [27, 8, 1, 0]
    return {outcome: Fraction(each, 6**count) for outcome, each in zip(OUTCOMES, ways, strict=True)}


def percent(chance: Fraction) -> str:
    """To one decimal place. What can happen is never shown as 0%."""
    if 0 < chance < Fraction(1, 1000):
        return "<0.1%"
    return f"{float(chance) * 100:.1f}".removesuffix(".0") + "%"


def affordable(points: int, held: int, settings: Settings) -> int:
    """As many of these PP as can be spent: whole purchases, out of what is held."""
    return min(points, held) // settings.pp_cost * settings.pp_cost


def dice_bought(points: int, settings: Settings) -> int:
    return points // settings.pp_cost * settings.pp_dice
