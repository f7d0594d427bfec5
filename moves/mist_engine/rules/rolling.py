"""From the terms of a sum to its outcome, and to the Power that there is to spend."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from campaigns.phrases import _
from moves.tags.rules.terms import Sum, Term, highest_statuses_only, total_of, voided

Outcome = Literal["miss", "partial", "success"]
OUTCOMES: tuple[Outcome, ...] = ("miss", "partial", "success")
# Each game's name for a kind of roll is taken in both.
ALSO_CALLED = {"tracked": "detailed", "mitigate": "reaction"}
# Those whose Power is no sum of tags, and which are paid for.
COSTLY = ("sacrifice", "blaze")
DICELESS = ("camp-sure", "downtime")
AT_CAMP = ("camp", "camp-sure")

Trade = Literal["caution", "hedge"]
# What a trade adds to the dice. It takes as much from what is spent.
TRADES = {"caution": -1, "hedge": 1, "": 0}
TRADING_POWER = 2
Might = Literal["extremely-imperiled", "imperiled", "favored", "extremely-favored"]
MIGHTS: dict[str, tuple[str, int]] = {
    "extremely-favored": (_("Extremely Favored"), 6),
    "favored": (_("Favored"), 3),
    "imperiled": (_("Imperiled"), -3),
    "extremely-imperiled": (_("Extremely Imperiled"), -6),
}


@dataclass(frozen=True)
class Tally(Sum):
    # What a trade adds to the dice.
    shift: int
    # How many of the 36 throws give each outcome.
    odds: dict[str, int]
    # What each outcome gives to spend.
    to_spend: dict[str, int]


def outcome_of(rolled: int, added: int) -> Outcome:
    """`rolled` is the sum of the dice. Only a double makes 2 or 12, so a total of real dice is enough."""
    if rolled in (2, 12):
        return "miss" if rolled == 2 else "success"
    return "success" if rolled + added >= 10 else "partial" if rolled + added >= 7 else "miss"


def odds(added: int) -> dict[str, int]:
    counts: dict[str, int] = dict.fromkeys(OUTCOMES, 0)
    for rolled in range(2, 13):
        counts[outcome_of(rolled, added)] += 6 - abs(rolled - 7)
    return counts


def may_trade(trade: str, move: str, power: int) -> bool:
    return move in ("detailed", "camp") and (power <= TRADING_POWER if trade == "caution" else power >= TRADING_POWER)


def to_spend(move: str, outcome: Outcome, power: int, shift: int = 0) -> int:
    if move == "camp-sure":
        return max(-(-power // 2), 0)
    if outcome == "miss":
        return 0
    if move == "reaction":
        return max(power, 0) + (outcome == "success")
    return max(power, 1) - shift if move in ("detailed", "camp") else 0


def work_out(terms: list[Term], move: str, *, struck: Collection[str] = (), trade: str = "") -> Tally:
    """The one sum, for every preview and for the landing. A trade that isn't allowed counts for nothing."""
    terms = [replace(term, void=_("struck")) if term.id and term.id in struck else term for term in terms]
    if move in COSTLY:
        terms = voided(terms, ("tag", "weakness", "burn", "status"), _("this roll takes no tags or statuses"))
    terms = highest_statuses_only(terms)
    power = total_of(terms)
    shift = TRADES[trade] if may_trade(trade, move, power) else 0
    return Tally(
        terms, power, shift, odds(power + shift), {each: to_spend(move, each, power, shift) for each in OUTCOMES}
    )
