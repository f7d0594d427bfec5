"""What a replaced theme leaves behind, and what the kinds of a character's themes make them."""

from collections.abc import Collection

from campaigns.phrases import _
from moves.tags.rules.tracks import GROWN_POWER_TAGS

POINTS_TRACK = 5
WILDCARD_LOAD = 2
ESSENCES = {
    "real": (_("Real"), {"self"}),
    "singularity": (_("Singularity"), {"noise"}),
    "avatar": (_("Avatar"), {"mythos"}),
    "conduit": (_("Conduit"), {"mythos"}),
    "spiritualist": (_("Spiritualist"), {"self", "mythos"}),
    "cyborg": (_("Cyborg"), {"self", "noise"}),
    "transhuman": (_("Transhuman"), {"mythos", "noise"}),
    "nexus": (_("Nexus"), {"self", "mythos", "noise"}),
}


def promise_from(powers: int, weaknesses: int, specials: int) -> int:
    return 1 + max(powers - GROWN_POWER_TAGS, 0) + max(weaknesses - 1, 0) + specials


def evolution_from(powers: int, weaknesses: int, specials: int) -> int:
    """As Build-Up is counted: all that was written beyond the first four."""
    return 1 + max(powers + weaknesses + specials - GROWN_POWER_TAGS - 1, 0)


def essences_of(kinds: Collection[str]) -> list[str]:
    """The keys of those that follow from these kinds of theme."""
    held = set(kinds) & ESSENCES["nexus"][1]
    return [key for key, (name, needed) in ESSENCES.items() if needed == held]


def is_over_budget(load: int, budget: int) -> bool:
    """A loadout starts with no budget, which is kept as 0."""
    return 0 < budget < load
