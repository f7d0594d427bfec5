"""What a character of Legend in the Mist or :Otherscape has beside their themes."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH, TEXT_LENGTH
from sheets.models import SheetPart
from sheets.models.sheet import small_number


class Quintessence(SheetPart):
    cap = (50, "sheet")

    name = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = _("Quintessence")
        verbose_name_plural = _("Quintessences")


class Makeup(SheetPart):
    """A character has at most one, from the first time that any of it is written."""

    one_for_each = ("sheet_id",)

    # The key of the Essence that their player has confirmed.
    essence = models.CharField(max_length=20, blank=True)
    essence_special = models.TextField(max_length=TEXT_LENGTH, blank=True)
    loadout_budget = small_number(99)
