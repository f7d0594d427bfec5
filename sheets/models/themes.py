from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop, ngettext_lazy

from campaigns.ids import ID_LENGTH
from campaigns.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from campaigns.phrases import Phrase
from sheets.models.sheet import Effect, SheetPart, small_number

CREW_THEME = Phrase(gettext_noop("Crew theme"))
UNTITLED_THEME = Phrase(gettext_noop("Untitled theme"))
# Kinds that need no title.
KNOWN_AS = {
    "crew": CREW_THEME,
    "loadout": Phrase(gettext_noop("Loadout")),
    "relationships": Phrase(gettext_noop("Relationships")),
}


class Theme(SheetPart):
    cap = (60, "sheet")

    # One of its game's `theme_words`. The theme that a crew shares is of the kind "crew".
    kind = models.CharField(max_length=16)
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    themebook = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The Mystery, Identity or Directive.
    motivation = models.TextField(max_length=LINE_LENGTH, blank=True)
    attention = small_number(3)
    # The Fade, Crack or Strike track.
    decay = small_number(3)
    # The track of goals reached, in a game that has one.
    milestone = small_number(3)
    flipside = models.TextField(max_length=LINE_LENGTH, blank=True)
    nascent = models.BooleanField(default=False)
    improvements_due = small_number(99)
    # A lost theme stays, as history, but is out of play.
    lost = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("theme")
        verbose_name_plural = _("themes")

    @property
    def label(self) -> str:
        return self.title or self.themebook or KNOWN_AS.get(self.kind, UNTITLED_THEME)


class Tag(Effect):
    class Kind(models.TextChoices):
        POWER = "power", _("power")
        WEAKNESS = "weakness", _("weakness")
        STORY = "story", _("story")

    cap = (400, "sheet")

    kind = models.CharField(max_length=8, choices=Kind, default="story")
    theme = models.ForeignKey(Theme, models.CASCADE, null=True, related_name="tags")
    note = models.CharField(max_length=LINE_LENGTH, blank=True)
    # The themebook's question that it answers.
    question = models.CharField(max_length=LINE_LENGTH, blank=True)
    burnt = models.BooleanField(default=False)
    # Crew and extra themes' power tags burn when used, whatever this says.
    burns_on_use = models.BooleanField(default=False)
    # It is written down but not to hand, so it can't count. While it is to hand, it takes up its `load`.
    stowed = models.BooleanField(default=False)
    load = models.PositiveSmallIntegerField(default=1, validators=[MaxValueValidator(9)])
    # The id of the character that it is about, if it stands for a relationship.
    toward = models.CharField(max_length=ID_LENGTH, blank=True)

    class Meta:
        verbose_name = ngettext_lazy("tag", "tags", 1)
        verbose_name_plural = _("tags")
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="story", theme=None) | (~models.Q(kind="story") & ~models.Q(theme=None)),
                name="only_story_tags_lack_a_theme",
            ),
            models.CheckConstraint(
                condition=models.Q(burnt=False) | models.Q(kind="power"), name="only_power_tags_stay_burnt"
            ),
        ]


class Improvement(SheetPart):
    cap = (200, "sheet")

    theme = models.ForeignKey(Theme, models.CASCADE, related_name="improvements")
    name = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField(max_length=TEXT_LENGTH, blank=True)
    # 0 means that its uses are not counted.
    uses_per_session = small_number(99)
    used = small_number(99)
    # The key of the move that it makes Dynamite: always, or on rolls that use a tag of its theme.
    dynamite_move = models.CharField(max_length=NAME_LENGTH, blank=True)
    dynamite_always = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("improvement")
        verbose_name_plural = _("improvements")
