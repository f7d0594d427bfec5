from collections.abc import Iterable
from typing import Annotated

from annotated_types import Len, MaxLen
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH, Row
from campaigns.queries import fetch
from campaigns.stored import holds
from sheets.models.dangers import Spectrum
from sheets.models.sheet import Effect
from sheets.notation import status_key


class Status(Effect):
    class Stance(models.TextChoices):
        HELPFUL = "helpful", _("helpful")
        DETRIMENTAL = "detrimental", _("detrimental")
        NEUTRAL = "neutral", _("neutral")

    cap = (100, "sheet")
    incidental = ("stance",)

    tier = models.PositiveSmallIntegerField()
    pips = models.PositiveSmallIntegerField(default=0)
    spectrum = models.ForeignKey(Spectrum, models.CASCADE, null=True, related_name="+")
    # How its holder last counted it. A new status hinders until they say otherwise, so that no wound is forgotten.
    stance = models.CharField(max_length=12, choices=Stance, default="detrimental")

    class Meta:
        verbose_name = _("status")
        verbose_name_plural = _("statuses")
        constraints = [
            # What else it may hold is for the game's `StatusTrack` to say.
            models.CheckConstraint(condition=models.Q(tier__range=(1, 6)), name="status_is_on_the_track")
        ]

    @property
    def label(self) -> str:
        return f"{self.name}-{self.tier}"

    def matches(self) -> list["Status"]:
        """The statuses on its sheet that it stacks with by itself, those on its spectrum first.

        A hidden status never joins one that others can see: the result would give it away.
        """
        found = [
            other
            for other in fetch(Status, sheet_id=self.sheet_id)
            if other.id != self.id
            and other.own_audience() == self.own_audience()
            and (
                other.spectrum_id == self.spectrum_id
                if self.spectrum_id and other.spectrum_id
                else status_key(other.name) == status_key(self.name)
            )
        ]
        return sorted(found, key=lambda other: other.spectrum_id != self.spectrum_id)

    def rivals(self) -> Iterable[Row]:
        return [*super().rivals(), *self.matches()]


class StatusLadder(Row):
    """A word for each tier of a status."""

    cap = (2000, "campaign")

    category = models.CharField(max_length=NAME_LENGTH, blank=True)
    name = models.CharField(max_length=NAME_LENGTH)
    tiers = models.JSONField()

    class Meta:
        verbose_name = _("status ladder")
        verbose_name_plural = _("status ladders")


holds(StatusLadder, tiers=Annotated[list[Annotated[str, MaxLen(NAME_LENGTH)] | None], Len(6, 6)])
