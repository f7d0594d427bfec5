"""The players' board. Clues, answers, people and places are cards as they stand, under their own ids."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.ids import ID_LENGTH
from campaigns.models import MC_ONLY, NAME_LENGTH, Audience, Row, narrowest
from campaigns.queries import fetch, fetch_one
from campaigns.routes import route
from sheets.models.cases import Case, Lead, is_named
from sheets.models.dangers import Handout
from sheets.models.holdings import Finding
from sheets.models.sheet import Sheet

CARD_LENGTH = 2000
# The wall's size, in the units in which a card is 190 wide.
WALL_WIDTH, WALL_HEIGHT = 6000, 1_000_000


def board_url(campaign_id: str, case_id: str | None) -> str:
    return route("board_page", campaign_id, case_id) if case_id else route("case_board", campaign_id)


class OnBoard(Row):
    # With none, it is on the campaign's own board.
    case = models.ForeignKey(Case, models.CASCADE, null=True, related_name="+")

    class Meta:
        abstract = True

    def own_audience(self) -> Audience:
        raise NotImplementedError

    def audience(self) -> Audience:
        return narrowest(self.own_audience(), self.case.audience() if self.case_id and self.case else None)


class Card(OnBoard):
    """What somebody has written for the board."""

    class Kind(models.TextChoices):
        THEORY = "theory", _("theory")
        QUESTION = "question", _("question")

    cap = (10_000, "campaign")

    kind = models.CharField(max_length=8, choices=Kind, default="theory")
    text = models.TextField(max_length=CARD_LENGTH)
    picture = models.CharField(max_length=ID_LENGTH, blank=True)
    # A seat's id and its name.
    author_id = models.CharField(max_length=ID_LENGTH)
    author = models.CharField(max_length=NAME_LENGTH)
    private = models.BooleanField(default=False)
    # The question has its answer, or the theory has been put to the test.
    settled = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("card")
        verbose_name_plural = _("cards")

    @property
    def url(self) -> str:
        return f"{board_url(self.campaign_id, self.case_id)}#card-{self.id}"

    def own_audience(self) -> Audience:
        return frozenset([self.author_id]) if self.private else None


def _audience_of_card(campaign_id: str, card_id: str) -> Audience:
    for model in (Card, Finding, Handout, Sheet):
        if row := fetch_one(model, campaign_id=campaign_id, id=card_id):
            if isinstance(row, Sheet) and row.kind == "scene" and row.hidden:
                return None if is_named(row, fetch(Lead, target_id=row.id)) else MC_ONLY
            return row.audience()
    return MC_ONLY


class String(OnBoard):
    """It outlives a card, unseen, and so is there again when the card is."""

    cap = (20_000, "campaign")

    one = models.CharField(max_length=ID_LENGTH)
    other = models.CharField(max_length=ID_LENGTH)
    label = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        verbose_name = _("string")
        verbose_name_plural = _("strings")

    def own_audience(self) -> Audience:
        return narrowest(*(_audience_of_card(self.campaign_id, end) for end in (self.one, self.other)))


class Spot(Row):
    """Where a card hangs. It leaves no log entry, and so has no foreign key by which it could block an undo."""

    # A case's id, or empty.
    board = models.CharField(max_length=ID_LENGTH, blank=True)
    card = models.CharField(max_length=ID_LENGTH)
    x = models.PositiveIntegerField(validators=[MaxValueValidator(WALL_WIDTH)])
    y = models.PositiveIntegerField(validators=[MaxValueValidator(WALL_HEIGHT)])
    # The latest lies on top.
    moved_at = models.DateTimeField(default=timezone.now)
    # The whole table saw its card then, so new cards can keep clear of it without giving anything away.
    shared = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "board", "card"], name="one_spot_for_each_card")]

    def audience(self) -> Audience:
        return _audience_of_card(self.campaign_id, self.card)
