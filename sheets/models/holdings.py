"""What a character has earned and can spend, and the answers that it bought."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.history.events import Event, event, sentence_of
from campaigns.ids import ID_LENGTH
from campaigns.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Audience, Row
from campaigns.stored import holds
from sheets.models.sheet import Sheet, SheetPart, small_number

MOST_POINTS = 999
COUNTED = {
    "clue": event("amount-of-clues", ngettext_lazy("{count} Clue", "{count} Clues", "count")),
    "juice": event("amount-of-juice", ngettext_lazy("{count} Juice", "{count} Juice", "count")),
}


class Batch(SheetPart):
    """Clues or Juice from one action."""

    class Kind(models.TextChoices):
        CLUE = "clue", _("clue")
        JUICE = "juice", _("juice")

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
        verbose_name = _("batch")
        verbose_name_plural = _("batches")

    def count(self, amount: int) -> str:
        return sentence_of(self.counted(amount))

    def counted(self, amount: int) -> Event:
        """Such as “2 Clues”, to stand in a list or as a label."""
        return COUNTED[self.kind](count=amount)


class Bond(SheetPart):
    """The Help and Hurt points that a character holds toward one crewmate."""

    one_for_each = ("sheet_id", "toward_id")

    toward = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    help = small_number(MOST_POINTS)
    hurt = small_number(MOST_POINTS)
    # From the making of the crew: the number of the question, the point that its answer gave, and what happened.
    asked = small_number(30_000)
    began = models.CharField(max_length=4, blank=True, choices=[("help", _("Help")), ("hurt", _("Hurt"))])
    story = models.CharField(max_length=LINE_LENGTH, blank=True)

    class Meta:
        verbose_name = _("bond")
        verbose_name_plural = _("bonds")


class Finding(Row):
    """A question and its answer on the case board. It outlives the character who asked."""

    cap = (10_000, "campaign")

    # With none, it is on the campaign's own board.
    case = models.ForeignKey("sheets.Case", models.CASCADE, null=True, related_name="findings")
    asker_id = models.CharField(max_length=ID_LENGTH, blank=True)
    asker = models.CharField(max_length=NAME_LENGTH, blank=True)
    answerer = models.CharField(max_length=NAME_LENGTH, blank=True)
    method = models.CharField(max_length=LINE_LENGTH, blank=True)
    source = models.CharField(max_length=LINE_LENGTH, blank=True)
    question = models.TextField(max_length=TEXT_LENGTH, blank=True)
    answer = models.TextField(max_length=TEXT_LENGTH, blank=True)
    # It was answered at the table, with nothing typed.
    aloud = models.BooleanField(default=False)
    private = models.BooleanField(default=False)
    # The seats of the asker and the answerer, who read it even when it is private.
    readers = models.JSONField(default=list)

    class Meta:
        verbose_name = _("finding")
        verbose_name_plural = _("findings")

    def audience(self) -> Audience:
        return frozenset(self.readers) if self.private else None


holds(Finding, readers=list[str])
