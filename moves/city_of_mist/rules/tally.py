"""The one sum. The roll bar, the MC's review, a strike back, Amend's preview and the landing all come from here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import TypedDict

from campaigns.phrases import _
from moves.city_of_mist.rules.moves import Effect, Move
from moves.city_of_mist.rules.power import BURN_ROLL, HouseRules, odds, outcome_of, weigh
from moves.city_of_mist.rules.resolving import settle
from moves.tags.rules.terms import Sum, Term, total_of

STRUCK = _("struck by the MC")


class Boost(TypedDict):
    """An improvement that makes a move Dynamite: always, or on rolls that count a tag of its theme."""

    id: str
    name: str
    move: str
    always: bool
    theme: str
    # Its uses for this session are gone. That earns a warning, and forbids nothing.
    spent: bool


@dataclass(frozen=True)
class Landing:
    rolled: int
    total: int
    outcome: str
    # What happens at once, with the numbers filled in.
    effects: list[Effect]


@dataclass(frozen=True)
class Tally(Sum):
    # The number that effects go by, and the tier of a strike back.
    p: int
    burns: bool
    dynamite: bool
    boost: Boost | None
    # How many of the 36 throws give each outcome. A burn has no dice.
    odds: dict[str, int] | None
    # Known once the dice have fallen, or at once for a burn.
    landing: Landing | None


def work_out(
    terms: Sequence[Term],
    house: HouseRules,
    move: Move | None = None,
    *,
    struck: Collection[str] = (),
    boosts: Sequence[Boost] = (),
    dynamite: bool = False,
    rolled: int | None = None,
) -> Tally:
    """`rolled` is the sum of the dice, and `dynamite` says that someone has declared the move so."""
    weighed = weigh([replace(term, void=STRUCK) if term.id in struck else term for term in terms], house)
    counted, power = [term for term in weighed if not term.void], total_of(weighed)
    p = next((term.value for term in counted if term.kind == "themes"), max(power, 1))
    burns = any(term.kind == "burn" for term in counted)

    themes = {term.theme for term in counted}
    fitting = [b for b in boosts if move and b["move"] == move.key and (b["always"] or b["theme"] in themes)]
    boost = min((b for b in fitting if not (dynamite and b["spent"])), key=lambda b: b["spent"], default=None)
    dynamite = dynamite or boost is not None

    landing = None
    if rolled := BURN_ROLL if burns else rolled:
        outcome = outcome_of(rolled, power, dynamite=dynamite, house=house)
        landing = Landing(rolled, rolled + power, outcome, settle(move.outcomes[outcome].effects, p) if move else [])
    ways = None if burns else odds(power, dynamite=dynamite, house=house)
    return Tally(weighed, power, p, burns, dynamite, boost, ways, landing)
