from collections.abc import Iterable

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from campaigns.ids import ID_LENGTH
from campaigns.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Campaign, Identified, Row
from campaigns.routes import route
from campaigns.stored import holds

HIGHEST_SESSION = 9999


class Session(Row):
    """One sitting of the table: a range of the log's sequence numbers."""

    cap = (2000, "campaign")

    number = models.PositiveIntegerField(validators=[MinValueValidator(0), MaxValueValidator(HIGHEST_SESSION)])
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    played_on = models.DateField("date")
    # The entries that started and ended it. It has no last while it runs.
    first_seq = models.PositiveIntegerField()
    last_seq = models.PositiveIntegerField(null=True)
    # The whole table reads it.
    summary = models.TextField(max_length=TEXT_LENGTH, blank=True)
    # The character whose player gives the opening monologue. Plain values, which outlive the sheet.
    opener_id = models.CharField(max_length=ID_LENGTH, blank=True)
    opener = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The ids of the sheets being played when it started, so that the recap can show who never got to roll.
    cast = models.JSONField(default=list)
    # The MC's edits to its story: their own words for a scene, by its key there, and entries that it leaves out.
    retold = models.JSONField(default=dict)
    left_out = models.JSONField(default=list)

    class Meta:
        indexes = [models.Index(fields=["campaign", "first_seq"])]

    @property
    def url(self) -> str:
        return route("recap_page", self.campaign_id, self.id)

    def rivals(self) -> Iterable[Row]:
        """Undo can't reopen a session once a later one has started."""
        later = Session.objects.filter(campaign_id=self.campaign_id, first_seq__gt=self.first_seq)
        return later if self.last_seq is None else ()


holds(Session, cast=list[str], retold=dict[str, str], left_out=list[int])


class Webhook(Identified):
    """Where a campaign's log is posted. It is no `Row`, so that no export or undo record can hold its address."""

    class Sends(models.TextChoices):
        ALL = "all", gettext_lazy("All that the table can read")
        ROLLS = "rolls", gettext_lazy("Rolls alone")

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    # Empty once it has stopped for good, until the MC has seen to it.
    address = models.TextField(blank=True)
    sends = models.CharField(max_length=8, choices=Sends, default="all")
    language = models.CharField(max_length=20, default="en")
    # The last entry that has been dealt with, and how much has gone of the next, if that takes several messages.
    cursor = models.PositiveIntegerField(default=0)
    lines_sent = models.PositiveIntegerField(default=0)
    # Nothing is sent before this: a message is on its way, or Discord is to be left alone.
    due_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveSmallIntegerField(default=0)
    problem = models.CharField(max_length=12, blank=True)


class Exhibit(Row):
    """What the MC has put on the shared screen."""

    class What(models.TextChoices):
        HANDOUT = "handout"
        BOARD = "board"
        PREVIOUSLY = "previously"

    cap = (1, "campaign")
    one_for_each = ("campaign_id",)

    what = models.CharField(max_length=12, choices=What)
    handout = models.ForeignKey("sheets.Handout", models.CASCADE, null=True, related_name="+")
    # Whose board it is. With none, the campaign's own.
    case = models.ForeignKey("sheets.Case", models.CASCADE, null=True, related_name="+")


class ScreenLanguage(Row):
    """What the MC has picked for the shared screen, which has nobody at it to choose."""

    cap = (1, "campaign")
    one_for_each = ("campaign_id",)

    # Empty, or one that this server doesn't offer: whatever its browser asks for.
    language = models.CharField(max_length=20, blank=True)


class SafetyLimit(Row):
    """Something that the table keeps out of its story. It has no author."""

    class Kind(models.TextChoices):
        LINE = "line"
        VEIL = "veil"

    cap = (200, "campaign")

    kind = models.CharField(max_length=4, choices=Kind)
    text = models.CharField(max_length=LINE_LENGTH)

    class Meta:
        verbose_name = gettext_lazy("line or veil")
        verbose_name_plural = gettext_lazy("lines and veils")

    def rivals(self) -> list["SafetyLimit"]:
        others = SafetyLimit.objects.filter(campaign_id=self.campaign_id, kind=self.kind).exclude(id=self.id)
        return [other for other in others if other.text.casefold() == self.text.casefold()]


class Series(Row):
    """What the table has agreed that its story is about. Everyone reads it."""

    cap = (1, "campaign")
    one_for_each = ("campaign_id",)

    concept = models.TextField(max_length=TEXT_LENGTH, blank=True)
    city = models.TextField(max_length=TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = gettext_lazy("series")
        verbose_name_plural = gettext_lazy("series")
