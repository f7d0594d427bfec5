"""A case, and what ties its places, clues and people together. A place is a scene, and a clue a handout."""

from collections.abc import Iterable

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.models import MC_ONLY, NAME_LENGTH, TEXT_LENGTH, Audience, Row, narrowest
from campaigns.routes import route
from campaigns.stored import holds
from sheets.models.dangers import Handout
from sheets.models.sheet import Sheet, small_number

MOST_SEGMENTS = 12
MOST_PLACES = 200


class Case(Row):
    class State(models.TextChoices):
        PREPARED = "prepared", _("prepared")
        OPEN = "open", _("open")
        CLOSED = "closed", _("closed")

    cap = (500, "campaign")

    name = models.CharField(max_length=NAME_LENGTH)
    state = models.CharField(max_length=8, choices=State, default="prepared")
    hook = models.TextField(max_length=TEXT_LENGTH, blank=True)
    truth = models.TextField(max_length=TEXT_LENGTH, blank=True)
    truth_shown = models.BooleanField(default=False)
    # The MC's.
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)

    class Meta:
        verbose_name = _("case")
        verbose_name_plural = _("cases")

    @property
    def url(self) -> str:
        return route("case_page", self.campaign_id, self.id)

    def audience(self) -> Audience:
        return MC_ONLY if self.state == "prepared" else None


class Lead(Row):
    """A clue points to a place or a person."""

    cap = (20, "handout")
    one_for_each = ("handout_id", "target_id")

    handout = models.ForeignKey(Handout, models.CASCADE, related_name="leads")
    target = models.ForeignKey(Sheet, models.CASCADE, related_name="leads_here")

    class Meta:
        verbose_name = _("lead")
        verbose_name_plural = _("leads")

    def own_audience(self) -> Audience:
        """A revealed lead is what makes a place known by name. A person has to be met."""
        return None if self.target.kind == "scene" else self.target.audience()

    def audience(self) -> Audience:
        return narrowest(self.own_audience(), self.handout.audience())


def is_named(place: Sheet, leads: Iterable[Lead]) -> bool:
    """Whether players know a hidden place's name: from the MC, or from one of these leads to it."""
    return place.heard_of or any(lead.audience() is None for lead in leads)


class Appearance(Row):
    """A person or a character is in a scene's cast. It stays when the scene ends."""

    cap = (100, "scene")
    one_for_each = ("scene_id", "sheet_id")

    scene = models.ForeignKey(Sheet, models.CASCADE, related_name="cast")
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="appearances")
    # They are there, unseen.
    hidden = models.BooleanField(default=False)
    # They were put in while the scene wasn't open, and it hasn't opened since.
    expected = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("member of the cast")
        verbose_name_plural = _("members of the cast")

    def own_audience(self) -> Audience:
        return MC_ONLY if self.hidden or self.expected else None

    def audience(self) -> Audience:
        return narrowest(self.own_audience(), self.scene.audience(), self.sheet.audience())


class Involvement(Row):
    """A person belongs to a case, whether or not they are in one of its places."""

    cap = (200, "case")
    one_for_each = ("case_id", "person_id")

    case = models.ForeignKey(Case, models.CASCADE, related_name="involvements")
    person = models.ForeignKey(Sheet, models.CASCADE, related_name="involvements")
    # The players have seen them in one of its places. Until then, even an old acquaintance's part is a secret.
    met = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("person")
        verbose_name_plural = _("people")

    def own_audience(self) -> Audience:
        return self.person.audience() if self.met else MC_ONLY

    def audience(self) -> Audience:
        return narrowest(self.own_audience(), self.case.audience())


class Clock(Row):
    """It is on a case, or else on a `holder`: a scene or a person."""

    cap = (2000, "campaign")

    case = models.ForeignKey(Case, models.CASCADE, null=True, related_name="clocks")
    holder = models.ForeignKey(Sheet, models.CASCADE, null=True, related_name="clocks")
    name = models.CharField(max_length=NAME_LENGTH)
    # Each segment's text, which may be empty.
    segments = models.JSONField(default=list)
    filled = small_number(MOST_SEGMENTS)
    hidden = models.BooleanField(default=True)

    class Meta:
        verbose_name = _("clock")
        verbose_name_plural = _("clocks")

    @property
    def on(self) -> Case | Sheet:
        on = self.case if self.case_id else self.holder
        assert on
        return on

    def audience(self) -> Audience:
        return MC_ONLY if self.hidden else self.on.audience()


holds(Clock, segments=list[str])
