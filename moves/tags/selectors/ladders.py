"""The words that a status goes through as it rises."""

from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from typing import TypedDict

from django.utils.translation import get_language, gettext

from campaigns.access.visibility import Table
from campaigns.languages import in_every_language
from campaigns.phrases import _
from sheets.models import StatusLadder
from sheets.notation import status_key

# For a table that has imported none of its own.
# Translators: a ladder is six words with a space between them, so join the parts of one with a hyphen.
STARTER = (
    (_("Harm"), _("Blows"), _("winded bruised battered broken senseless dead")),
    (_("Harm"), _("Blades"), _("nicked cut gashed bleeding-out dying dead")),
    (_("Harm"), _("Fire"), _("singed scorched burned ablaze charred ashes")),
    (_("Harm"), _("Poison"), _("queasy sick poisoned convulsing comatose dead")),
    (_("Body"), _("Fatigue"), _("weary tired drained exhausted collapsed burnt-out")),
    (_("Body"), _("Restraint"), _("snagged grabbed pinned bound helpless entombed")),
    (_("Mind"), _("Fear"), _("uneasy rattled scared terrified petrified unhinged")),
    (_("Mind"), _("Confusion"), _("distracted puzzled dazed bewildered lost mindless")),
    (_("Mind"), _("Anger"), _("irked annoyed angry furious berserk consumed")),
    (_("Standing"), _("Charm"), _("curious friendly charmed smitten devoted enthralled")),
    (_("Standing"), _("Heat"), _("noticed watched suspected wanted cornered locked-away")),
    (_("Edge"), _("Stealth"), _("quiet low-profile unnoticed unseen vanished forgotten")),
)


class LadderView(TypedDict):
    category: str
    name: str
    # Six words, or null where the ladder has none.
    tiers: list[str | None]


class Ladders:
    def __init__(self, ladders: Iterable[LadderView], *, own: bool) -> None:
        self.views, self.own = list(ladders), own
        self.labels = list(
            dict.fromkeys(f"{word}-{tier}" for each in self.views for tier, word in enumerate(each["tiers"], 1) if word)
        )
        self._places: dict[str, list[tuple[int, LadderView]]] = {}
        self.learn(self.views)

    def learn(self, translated: Iterable[LadderView]) -> None:
        """Know the ladders by these words, which may be another language's. A known word keeps its places."""
        known = set(self._places)
        for ours, theirs in zip(self.views, translated, strict=True):
            for tier, word in enumerate(theirs["tiers"], 1):
                if word and status_key(word) not in known:
                    self._places.setdefault(status_key(word), []).append((tier, ours))

    def next_word(self, name: str, tier: int) -> str | None:
        """The word for a status that has outgrown its name. Of several ladders, the one where it stood highest."""
        places = self._places.get(status_key(name), [])
        if any(at == tier for at, _ in places):
            return None
        below = sorted((place for place in places if place[0] < tier), key=lambda place: -place[0])
        return next((word for _, ladder in below if (word := ladder["tiers"][tier - 1])), None)


def ladders_of(table: Table) -> Ladders:
    def load() -> Ladders:
        held = StatusLadder.objects.filter(campaign_id=table.campaign.id).order_by("id")
        return _load(tuple(held.values_list("id", flat=True)), get_language())

    return table.once("ladders", load)


def _starter() -> list[LadderView]:
    rows = (map(gettext, each) for each in STARTER)
    return [LadderView(category=group, name=name, tiers=[*words.split()]) for group, name, words in rows]


@lru_cache(maxsize=32)
def _load(ids: tuple[str, ...], language: str) -> Ladders:
    """A ladder is replaced, and never changed, so its id stands for its words."""
    if not ids:
        starter = Ladders(_starter(), own=False)
        for translated in in_every_language(_starter):
            starter.learn(translated)
        return starter
    held = StatusLadder.objects.in_bulk(ids).values()
    views = (
        LadderView(category=row.category, name=row.name, tiers=row.tiers) for row in sorted(held, key=attrgetter("id"))
    )
    return Ladders(views, own=True)
