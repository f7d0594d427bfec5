"""What is written on a Power World Hero's sheet."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH, TEXT_LENGTH, Row
from sheets.models.sheet import SheetPart, small_number

HIGHEST_SCORE = 20
MOST_PP = 999
WORST_INJURY = 9


class Score(SheetPart):
    """A Hero's score in one Attribute.

    It holds the Attribute's name and not a reference, so it outlasts the Attribute and can move to another campaign.
    """

    cap = (200, "sheet")

    attribute = models.CharField(max_length=NAME_LENGTH)
    value = models.SmallIntegerField(
        default=0, validators=[MinValueValidator(-HIGHEST_SCORE), MaxValueValidator(HIGHEST_SCORE)]
    )

    class Meta:
        verbose_name = _("score")
        verbose_name_plural = _("scores")

    def rivals(self) -> list[Row]:
        others = Score.objects.filter(sheet_id=self.sheet_id).exclude(id=self.id)
        return [other for other in others if other.attribute.casefold() == self.attribute.casefold()]


class Perseverance(SheetPart):
    """A Hero's Perseverance Points. A Hero without this row has none."""

    one_for_each = ("sheet_id",)

    points = small_number(MOST_PP)

    class Meta:
        verbose_name = _("PP counter")
        verbose_name_plural = _("PP counters")


class Injury(SheetPart):
    cap = (20, "sheet")

    name = models.CharField(max_length=NAME_LENGTH)
    penalty = small_number(WORST_INJURY)

    class Meta:
        verbose_name = _("Injury")
        verbose_name_plural = _("Injuries")


class Power(SheetPart):
    """Something extraordinary that a Hero can do. It shapes the story, and adds no dice by itself."""

    cap = (50, "sheet")

    name = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = _("power")
        verbose_name_plural = _("powers")
