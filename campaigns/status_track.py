"""How a game counts statuses. It imports no Django, so that rules can use it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from campaigns.phrases import _

TOP_TIER = 6


class Level(NamedTuple):
    """A place on a track. Tier 0 means that the status is gone."""

    tier: int
    # Whatever a track counts besides the tier.
    pips: int = 0

    @property
    def boxes(self) -> list[int]:
        """On a track of boxes the tier is the highest that is marked, and `pips` has a bit for each one below it."""
        return [box for box in range(1, self.tier + 1) if box == self.tier or self.pips >> (box - 1) & 1]

    @classmethod
    def of_boxes(cls, boxes: Collection[int]) -> "Level":
        tier = max(boxes, default=0)
        return cls(tier, sum(1 << (box - 1) for box in set(boxes) - {tier}))


class StatusTrack:
    """Bare tiers: the higher of two statuses holds. A game overrides what it does otherwise."""

    # The refusal of a level that `holds` denies.
    limits = _("A status has a tier from 1 to 6, and no pips.")
    # Statuses are shown, and corrected, as `Level.boxes`.
    has_boxes = False
    # By tier, what it does to a character: a kind of event, which is given `who`.
    conditions: Mapping[int, Callable[..., Any]] = {}

    def holds(self, level: Level) -> bool:
        return 1 <= level.tier <= TOP_TIER and not level.pips

    def stack(self, level: Level, tier: int, house_rules: Mapping[str, object]) -> Level:
        return max(level, Level(min(tier, TOP_TIER)))

    def reduce(self, level: Level, tiers: int) -> Level:
        return Level(max(level.tier - tiers, 0))

    # These word a status for the log. Each gives an event, or text.

    def describe(self, name: str, level: Level) -> Any:
        return f"{name}-{level.tier}"

    def describe_gain(self, name: str, before: Level, after: Level) -> Any:
        """A status that has gained something short of a tier."""
        return self.describe(name, after)
