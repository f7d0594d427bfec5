"""City of Mist's status track, as shared code asks for it."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.history.events import Event, event
from campaigns.phrases import _
from campaigns.status_track import TOP_TIER, Level, StatusTrack
from moves.city_of_mist.rules import stacking

WITH_PIPS = event("with-pips", ngettext_lazy("{status} with {pips} pip", "{status} with {pips} pips", "pips"))
PIPS_GAINED = event("pips-gained", ngettext_lazy("{status} gains {pips} pip", "{status} gains {pips} pips", "pips"))
CONDITIONS = {
    5: event("taken-out", gettext_lazy("{who} is OUT."), recap="changes", cost=True),
    6: event("in-the-mcs-hands", gettext_lazy("{who} is in the MC's hands."), recap="changes", cost=True),
}


class Pips(StatusTrack):
    limits = _("A status has a tier from 1 to 6 and fewer pips than its tier; tier 6 has none.")
    conditions = CONDITIONS

    def holds(self, level: Level) -> bool:
        return 1 <= level.tier <= TOP_TIER and level.pips < (level.tier if level.tier < TOP_TIER else 1)

    def stack(self, level: Level, tier: int, house_rules: Mapping[str, object]) -> Level:
        return stacking.stack(level, tier, order_free=bool(house_rules.get("order_free")))

    def reduce(self, level: Level, tiers: int) -> Level:
        return stacking.reduce(level, tiers)

    def describe(self, name: str, level: Level) -> Event | str:
        status = f"{name}-{level.tier}"
        return WITH_PIPS(status=status, pips=level.pips) if level.pips else status

    def describe_gain(self, name: str, before: Level, after: Level) -> Event:
        return PIPS_GAINED(status=f"{name}-{after.tier}", pips=after.pips - before.pips)
