"""What a character has earned and can spend, and the answers that it bought."""

from django.db import models

from campaigns.ids import ID_LENGTH
from campaigns.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Audience, Row
from sheets.models.sheet import Sheet, SheetPart, small_number

MOST_POINTS = 999


class Batch(SheetPart):
    """Clues or Juice from one action."""

    class Kind(models.TextChoices):
        CLUE = "clue"
        JUICE = "juice"

    cap = (500, "sheet")

    kind = models.CharField(max_length=8, choices=Kind)
    amount = small_number(MOST_POINTS)
    method = models.CharField(max_length=LINE_LENGTH, blank=True)
    source = models.CharField(max_length=LINE_LENGTH, blank=True)
    # Clues put by for later.
    banked = models.BooleanField(default=False)
    # Juice: whether it can buy improvements, and whether its one special improvement is still to be had.
    improvements = models.BooleanField(default=False)
    special = models.BooleanField(default=False)
    # Juice: how many ends of a scene it outlasts.
    extra_scenes = small_number(9)

    class Meta:
        verbose_name_plural = "batches"

    def count(self, amount: int) -> str:
        return f"{amount} Juice" if self.kind == "juice" else f"{amount} Clue{'' if amount == 1 else 's'}"


class Bond(SheetPart):
    """The Help and Hurt points that a character holds toward one crewmate."""

    toward = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    help = small_number(MOST_POINTS)
    hurt = small_number(MOST_POINTS)

    def rivals(self) -> list[Row]:
        return list(Bond.objects.filter(sheet_id=self.sheet_id, toward_id=self.toward_id).exclude(id=self.id))


class Finding(Row):
    """A question and its answer on the case board. It outlives the character who asked."""

    cap = (10_000, "campaign")

    asker_id = models.CharField(max_length=ID_LENGTH, blank=True)
    asker = models.CharField(max_length=NAME_LENGTH, blank=True)
    answerer = models.CharField(max_length=NAME_LENGTH, blank=True)
    method = models.CharField(max_length=LINE_LENGTH, blank=True)
    source = models.CharField(max_length=LINE_LENGTH, blank=True)
    question = models.TextField(max_length=TEXT_LENGTH, blank=True)
    answer = models.TextField(max_length=TEXT_LENGTH, blank=True)
    private = models.BooleanField(default=False)
    # The seats of the asker and the answerer, who read it even when it is private.
    readers = models.JSONField(default=list)

    def audience(self) -> Audience:
        return frozenset(self.readers) if self.private else None
