"""What the MC prepares on dangers and scenes. All of it starts hidden."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from campaigns.models import MC_ONLY, NAME_LENGTH, TEXT_LENGTH, Audience
from sheets.models.sheet import SheetPart


class Prepared(SheetPart):
    cap = (100, "sheet")

    hidden = models.BooleanField(default=True)

    class Meta:
        abstract = True

    def own_audience(self) -> Audience:
        return MC_ONLY if self.hidden else None


class Spectrum(Prepared):
    name = models.CharField(max_length=NAME_LENGTH)
    # Null means immune.
    limit = models.PositiveSmallIntegerField(null=True, validators=[MinValueValidator(1), MaxValueValidator(99)])


class DangerMove(Prepared):
    class Kind(models.TextChoices):
        SOFT = "soft"
        HARD = "hard"
        CUSTOM = "custom"
        INTRUSION = "intrusion"
        ENTRANCE = "entrance"
        DOWNTIME = "downtime"

    kind = models.CharField(max_length=12, choices=Kind, default="soft")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)


class Handout(Prepared):
    """A clue or a document that waits in a scene."""

    class Kind(models.TextChoices):
        CLUE = "clue"
        HANDOUT = "handout"

    kind = models.CharField(max_length=8, choices=Kind, default="clue")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)
