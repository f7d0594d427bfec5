from django.db import models

from campaigns.ids import ID_LENGTH
from campaigns.models import LINE_LENGTH, MC_ONLY, NAME_LENGTH, Audience, Row
from sheets.models import Sheet


class Roll(Row):
    """A roll in a game with tags.

    Until the dice fall it is a draft, which changes with every tap and leaves nothing in the log. Rolling replaces
    the draft with a recorded row under the same id, so undoing the roll takes all of it away.
    """

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="rolls", db_index=False)
    # The seat whose sight the picks were made in.
    seat_id = models.CharField(max_length=ID_LENGTH)
    # What the roller declared: its game's `Picks`.
    picks = models.JSONField(default=dict)
    # What the table added: its game's `Ruling`.
    ruling = models.JSONField(default=dict)
    # Empty, "asked" or "approved".
    review = models.CharField(max_length=10, blank=True)
    rolled_at = models.DateTimeField(null=True)
    # The dice, the sum, the record that an amendment goes by, and whatever its choices will need.
    result = models.JSONField(default=dict)

    class Meta:
        indexes = [models.Index(fields=["sheet", "rolled_at"]), models.Index(fields=["campaign", "rolled_at"])]


class DraftCount(models.Model):
    """Numbers the changes to a character's draft, so that a page can tell its own from another's, and old from new.

    It is no part of the story: undo never turns it back, and a campaign's file leaves it out.
    """

    sheet = models.OneToOneField(Sheet, models.CASCADE, primary_key=True, related_name="+")
    number = models.PositiveIntegerField(default=0)
    # The number at which a draft was last rolled, or struck back with. Picks made before that are spent.
    closed = models.PositiveIntegerField(default=0)


class Prompt(Row):
    """A question that waits for a character's player, or for the MC. It holds nothing else up."""

    # At the cap, a new one takes the place of the oldest.
    cap = (200, "sheet")

    # Whom it is about; unless `for_mc`, also whose player answers.
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="prompts")
    roll = models.ForeignKey(Roll, models.CASCADE, null=True, related_name="prompts")
    kind = models.CharField(max_length=20)
    for_mc = models.BooleanField(default=False)
    # It can be answered aloud, so the next roll at the table clears it away.
    spoken = models.BooleanField(default=False)
    # It may name things that players can't see.
    secret = models.BooleanField(default=False)
    data = models.JSONField(default=dict)

    def audience(self) -> Audience:
        return MC_ONLY if self.secret else self.sheet.audience()


class CustomMove(Row):
    cap = (100, "campaign")
    one_for_each = ("campaign_id", "key")

    key = models.CharField(max_length=NAME_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    trigger = models.CharField(max_length=LINE_LENGTH, blank=True)
    outcomes = models.JSONField(default=dict)
    options = models.JSONField(default=list)
