"""How statuses stack, cancel and fade."""

from typing import NamedTuple

from sheets.notation import split_status as split_status

TOP_TIER = 6
DURATIONS = ("temporary", "ongoing", "permanent")


class Level(NamedTuple):
    """A place on the 16-box track. Tier 0 means that the status is gone."""

    tier: int
    pips: int = 0


def stack(level: Level, incoming: int, *, order_free: bool = False) -> Level:
    incoming = min(incoming, TOP_TIER)
    if incoming <= level.tier:
        return _add_pips(level, incoming)
    if order_free:
        return _add_pips(Level(incoming, level.pips), level.tier)
    return Level(incoming)


def _add_pips(level: Level, more: int) -> Level:
    tier, pips = level.tier, level.pips + more
    while tier < TOP_TIER and pips >= tier:
        tier, pips = tier + 1, pips - tier
    return Level(tier, pips if tier < TOP_TIER else 0)


def reduce(level: Level, tiers: int) -> Level:
    return Level(max(level.tier - tiers, 0))


def cancel(level: Level, opposite: int) -> tuple[Level, int]:
    """What is left of a status, and of the opposite one that cancels it tier for tier."""
    opposite = min(opposite, TOP_TIER)
    return reduce(level, opposite), max(opposite - level.tier, 0)


def longer(one: str, other: str) -> str:
    return max(one, other, key=DURATIONS.index)
