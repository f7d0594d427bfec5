"""The parts of a roll's sum."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from campaigns.phrases import _

BURN_POWER = 3
MODIFIER, MC_MODIFIER = _("modifier"), _("the MC's modifier")


@dataclass(frozen=True)
class Term:
    """One part of the sum."""

    # tag, weakness (one that hinders), status, help, modifier, burn, themes or house.
    kind: str
    label: str
    value: int
    id: str = ""
    temporary: bool = False
    # Why it was picked and yet adds nothing; empty when it counts.
    void: str = ""
    # The id of a tag's theme.
    theme: str = ""
    # The seats that may know what it is, if not all.
    audience: frozenset[str] | None = None


@dataclass(frozen=True)
class Sum:
    # As they count, with any house rule as a term of its own.
    terms: list[Term]
    power: int


def highest_statuses_only(terms: list[Term]) -> list[Term]:
    # Of two at the same tier the lasting one counts, so that no temporary status is spent for nothing.
    statuses = sorted(
        (t for t in terms if t.kind == "status" and not t.void), key=lambda t: (-abs(t.value), t.temporary)
    )
    best = [next((term for term in statuses if term.value * sign > 0), None) for sign in (1, -1)]
    return [replace(t, void=_("only the highest counts")) if t in statuses and t not in best else t for t in terms]


def voided(terms: list[Term], kinds: Iterable[str], why: str) -> list[Term]:
    return [replace(term, void=why) if term.kind in kinds and not term.void else term for term in terms]


def total_of(terms: Iterable[Term]) -> int:
    return sum(term.value for term in terms if not term.void)
