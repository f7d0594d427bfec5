"""A Power World campaign's playbook, and its rolls."""

from django.db import models

from campaigns.models import LINE_LENGTH, MC_ONLY, NAME_LENGTH, TEXT_LENGTH, Audience, Row
from sheets.models import Sheet


class PlaybookRow(Row):
    """Scripts and files refer to these by name, so no two of a kind share one."""

    name = models.CharField(max_length=NAME_LENGTH)
    # It came with Lamplight's starter set, and hasn't been rewritten since.
    starter = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def rivals(self) -> list[Row]:
        others = type(self)._default_manager.filter(campaign_id=self.campaign_id).exclude(id=self.id)
        return [other for other in others if other.name.casefold() == self.name.casefold()]


class Attribute(PlaybookRow):
    cap = (30, "campaign")

    about = models.CharField(max_length=LINE_LENGTH, blank=True)

    class Meta:
        verbose_name = "Attribute"
        verbose_name_plural = "Attributes"


class PlaybookMove(PlaybookRow):
    class Group(models.TextChoices):
        CORE = "core"
        EXTENDED = "extended"
        MORTALITY = "mortality"
        NARRATOR = "narrator"

    cap = (200, "campaign")

    group = models.CharField(max_length=12, choices=Group)
    trigger = models.CharField(max_length=LINE_LENGTH, blank=True)
    # An Attribute's name. If it is empty, or no longer in the playbook, the roller picks one.
    attribute = models.CharField(max_length=NAME_LENGTH, blank=True)
    # By outcome: what happens, and how many of the options the roller picks.
    results = models.JSONField(default=dict)
    picks = models.JSONField(default=dict)
    options = models.JSONField(default=list)

    class Meta:
        verbose_name = "move"


class HeroRoll(Row):
    class State(models.TextChoices):
        DECLARED = "declared"
        ROLLED = "rolled"
        RESOLVED = "resolved"

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="hero_rolls", db_index=False)
    state = models.CharField(max_length=10, choices=State, default="declared")
    # The move as it read at the time, so that no later edit changes history. Empty for a bare Attribute.
    move = models.JSONField(default=dict)
    attribute = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The Narrator asked for it.
    called = models.BooleanField(default=False)
    spend_pp = models.PositiveSmallIntegerField(default=0)
    # Bonuses, penalties and Team Ups, as `Term`s; and the ids of the terms and Injuries that the Narrator has waived.
    terms = models.JSONField(default=list)
    waived = models.JSONField(default=list)

    rolled_at = models.DateTimeField(null=True)
    # The dice, and the sum as it stood when they fell: a `Fall`.
    result = models.JSONField(default=dict)
    # Keys of the move's options.
    choices = models.JSONField(default=list)
    vetoed = models.JSONField(default=list)
    # Whether the Narrator has answered a failure, and what was written down of the answer.
    answered = models.BooleanField(default=False)
    narration = models.TextField(blank=True)

    # For the answer to the one request that made it: see `Settings.open_roll_warns`.
    warning = ""

    class Meta:
        verbose_name = "roll"
        indexes = [
            models.Index(fields=["campaign", "state"]),
            models.Index(fields=["campaign", "rolled_at"]),
            models.Index(fields=["sheet", "rolled_at"]),
        ]


class NarratorNotes(Row):
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = "page of notes"

    def audience(self) -> Audience:
        return MC_ONLY
