"""How statuses stack, cancel and fade on the 16-box track of tiers and pips."""

from campaigns.status_track import TOP_TIER as TOP_TIER
from campaigns.status_track import Level as Level
from moves.tags.rules.durations import DURATIONS as DURATIONS
from moves.tags.rules.durations import longer as longer
from sheets.notation import split_status as split_status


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
