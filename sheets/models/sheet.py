from collections.abc import Iterable
from typing import Literal, TypedDict

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from campaigns.ids import ID_LENGTH
from campaigns.models import (
    LINE_LENGTH,
    MC_ONLY,
    NAME_LENGTH,
    TEXT_LENGTH,
    Audience,
    Campaign,
    Identified,
    Row,
    Seat,
    narrowest,
)
from campaigns.phrases import Phrase
from campaigns.routes import route
from campaigns.stored import holds
from campaigns.wording import worded

# The name stored for the scene that a table has when the MC hasn't named one.
UNNAMED = gettext_noop("The scene")
DEEPEST = 9
MOST_MOMENTS = 99


class Moment(TypedDict):
    """A lasting change that a character has taken."""

    effect: Literal["other", "theme", "dynamite", "reword", "end-status", "retire"]
    # A move's key, or the name of what was gained or lost.
    about: str
    text: str


def small_number(most: int) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(most)])


class Sheet(Row):
    """Anything that holds tags and statuses."""

    class Kind(models.TextChoices):
        CHARACTER = "character", _("character")
        CREW = "crew", _("crew")
        DANGER = "danger", _("danger")
        SCENE = "scene", _("scene")
        HERO = "hero", _("hero")
        PERSON = "person", _("person")

    # The kinds that a player can own and roll for.
    PLAYABLE = ("character", "hero")
    # The kinds that players write, and whose notes the whole table reads.
    OF_PLAYERS = (*PLAYABLE, "crew")
    # The kinds that the MC plays, which have an alias, spectrums and moves.
    EXTRAS = ("danger", "person")
    # The kinds that the MC prepares.
    OF_THE_MC = ("scene", *EXTRAS)
    cap = (5000, "campaign")

    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=NAME_LENGTH)
    owner = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    hidden = models.BooleanField(default=False)
    # The table reads the notes of a character or the crew; those of a danger or a scene are the MC's.
    notes = models.TextField(max_length=TEXT_LENGTH, blank=True)
    mc_notes = models.TextField("private notes", max_length=TEXT_LENGTH, blank=True)
    portrait = models.CharField(max_length=ID_LENGTH, blank=True)
    # The id that an imported sheet had in its file, by which a danger finds its templates later.
    origin = models.CharField(max_length=NAME_LENGTH, blank=True)

    # Characters. A danger's Mythos and Logos are secret.
    mythos = models.CharField("Mythos", max_length=LINE_LENGTH, blank=True)
    logos = models.CharField("Logos", max_length=LINE_LENGTH, blank=True)
    pronouns = models.CharField(max_length=NAME_LENGTH, blank=True)
    nemeses = models.TextField(max_length=TEXT_LENGTH, blank=True)
    build_up = small_number(5)
    evolutions_due = small_number(99)
    moments = models.JSONField(default=list)
    flashback_used = models.BooleanField(default=False)
    epilogue = models.TextField(max_length=TEXT_LENGTH, blank=True)

    # Dangers, people and scenes.
    description = models.TextField(max_length=TEXT_LENGTH, blank=True)
    description_shown = models.BooleanField(default=False)
    alias = models.CharField(max_length=NAME_LENGTH, blank=True)
    name_shown = models.BooleanField(default=False)
    rating = small_number(10)
    collective_size = small_number(9)
    is_template = models.BooleanField(default=False)
    # The ids (or origins, while they are yet to be imported) of the templates that a danger takes on.
    templates = models.JSONField(default=list)
    # A danger in the library is a master to copy from; it is never in play itself.
    in_library = models.BooleanField(default=False)
    scene = models.ForeignKey("self", models.CASCADE, null=True, related_name="dangers")
    # An ended scene, a danger that has left play, or a character who has retired.
    ended = models.BooleanField(default=False)
    # A danger that left play with its place, and is there again when the place is.
    left_behind = models.BooleanField(default=False)

    # Places: the scenes that are in a case. Any other sheet has depth 0.
    case = models.ForeignKey("sheets.Case", models.CASCADE, null=True, related_name="places")
    depth = small_number(DEEPEST)
    # The MC has told the players its name, with no clue.
    heard_of = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("sheet")
        verbose_name_plural = _("sheets")

    @property
    def url(self) -> str:
        return route("sheet_page", self.campaign_id, self.id)

    @property
    def shown_name(self) -> str:
        """The name to use wherever players may read it."""
        if self.kind == "scene" and self.name == UNNAMED:
            return Phrase(UNNAMED)
        return self.alias if self.alias and not self.name_shown else self.name

    def name_for(self, seat: Seat) -> str:
        return self.name if seat.sees_secrets else self.shown_name

    @property
    def called(self) -> str:
        """Its true name, to show to the MC. That of an unnamed scene is in the active language."""
        return worded(self.shown_name) if self.kind == "scene" else self.name

    @property
    def portrait_url(self) -> str | None:
        return route("portrait", self.campaign_id, self.id, self.portrait) if self.portrait else None

    @property
    def retired(self) -> bool:
        return self.ended and self.kind in self.PLAYABLE

    def audience(self) -> Audience:
        # A person is hidden until met. A place stays known once it has been visited.
        if self.hidden or self.in_library or (self.ended and not (self.case_id or self.retired)):
            return MC_ONLY
        return self.scene.audience() if self.scene_id and self.scene else None

    def belongs_to(self, seat: Seat) -> bool:
        return seat.is_mc or (seat.is_player and (self.owner_id == seat.id or self.kind == "crew"))

    def editable_by(self, seat: Seat) -> bool:
        return self.belongs_to(seat) and not self.retired


class SheetPart(Row):
    """Something written on a sheet."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="%(class)s_set")

    class Meta:
        abstract = True

    def audience(self) -> Audience:
        return narrowest(self.own_audience(), self.sheet.audience())

    def own_audience(self) -> Audience:
        """Who may see it, among those who may see its sheet."""
        return None


class Effect(SheetPart):
    """What tags and statuses have in common: they last for a time, and Juice can make them in secret."""

    class Duration(models.TextChoices):
        TEMPORARY = "temporary", _("temporary")
        ONGOING = "ongoing", _("ongoing")
        PERMANENT = "permanent", _("permanent")

    name = models.CharField(max_length=NAME_LENGTH)
    duration = models.CharField(max_length=12, choices=Duration, default="ongoing")
    hidden = models.BooleanField(default=False)
    # The seats that see it although it is hidden.
    readers = models.JSONField(default=list)
    # The id of the character whose Juice made it.
    maker = models.CharField(max_length=ID_LENGTH, blank=True)

    class Meta:
        abstract = True

    def own_audience(self) -> Audience:
        return frozenset(self.readers) if self.hidden else None

    def rivals(self) -> Iterable[Row]:
        if self.duration != "permanent" or not self.maker:
            return []
        return [effect for effect in Effect.permanent_by(self.maker, self.campaign_id) if effect.id != self.id]

    @staticmethod
    def permanent_by(maker: str, campaign_id: str) -> list["Effect"]:
        return [
            effect
            for model in Effect.__subclasses__()
            for effect in model._default_manager.filter(campaign_id=campaign_id, maker=maker, duration="permanent")
        ]


class Portrait(Identified):
    """A re-encoded picture. It never changes, so undo need only restore its owner's reference to it.

    It lies in the database so that every server process, and every backup, has it.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    image = models.BinaryField()
    # Lighter copies of a large picture, or empty.
    medium = models.BinaryField(default=b"")
    small = models.BinaryField(default=b"")

    class Meta:
        verbose_name = _("portrait")
        verbose_name_plural = _("portraits")


holds(Sheet, templates=list[str], moments=list[Moment])
holds(Effect, readers=list[str])
