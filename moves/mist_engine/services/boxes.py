"""The engine's status track, as shared code asks for it."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy

from campaigns.history.events import Event, event
from campaigns.phrases import _
from campaigns.status_track import TOP_TIER, Level, StatusTrack
from moves.mist_engine.rules import boxes

WITH_BOXES = event("with-boxes", gettext_lazy("{status} (boxes {boxes})"))
BOX_MARKED = event("box-marked", gettext_lazy("box {box} of {status} is marked"))
CONDITIONS = {
    5: event("character-overcome", gettext_lazy("{who} is overcome."), recap="changes", cost=True),
    6: event("killed-or-changed", gettext_lazy("{who} is killed, or changed for good."), recap="changes", cost=True),
}


class Boxes(StatusTrack):
    limits = _("A status has boxes from 1 to 6, at least one of them marked, and no pips.")
    has_boxes = True
    conditions = CONDITIONS

    def holds(self, level: Level) -> bool:
        return 1 <= level.tier <= TOP_TIER and Level.of_boxes(level.boxes) == level

    def stack(self, level: Level, tier: int, house_rules: Mapping[str, object]) -> Level:
        return boxes.mark(level, tier)

    def reduce(self, level: Level, tiers: int) -> Level:
        return boxes.lower(level, tiers)

    def describe(self, name: str, level: Level) -> Event | str:
        status = f"{name}-{level.tier}"
        return WITH_BOXES(status=status, boxes=level.boxes) if level.pips else status

    def describe_gain(self, name: str, before: Level, after: Level) -> Event:
        return BOX_MARKED(box=min(set(after.boxes) - set(before.boxes)), status=f"{name}-{after.tier}")
