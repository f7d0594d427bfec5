"""What the moves that mark a theme's tracks share: checks, reminders, and marking Attention, Fade or Crack."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.wording import worded
from moves.city_of_mist.rules.growth import FULL_TRACK, Growth, attended
from moves.city_of_mist.rules.words import THEME_WORDS
from moves.tags.services.themes import MOST_DUE, remind
from sheets.models import Theme

ATTENTION = event("attention", gettext_lazy("“{theme}” gains Attention."))
EARNS_TAG = event("earns-tag", gettext_lazy("That fills its track, and earns a power tag."))
EARNS_IMPROVEMENT = event("earns-improvement", gettext_lazy("That fills its track, and earns an improvement."))
EARNS_SECOND_TAG = event("earns-second-tag", gettext_lazy("It is nascent, so that earns its second power tag."))
FIRST_DECAY = event("first-decay", gettext_lazy("“{theme}” takes its first {decay}."), recap="changes")
SECOND_DECAY = event("second-decay", gettext_lazy("“{theme}” takes its second {decay}."), recap="changes")
LAST_DECAY = event(
    "last-decay",
    gettext_lazy("The {decay} track of “{theme}” is full: the theme is about to be lost."),
    recap="changes",
)


def growth_of(theme: Theme) -> Growth:
    powers = theme.tags.filter(kind="power", hidden=False).count() if theme.nascent else 0
    return Growth(theme.attention, theme.improvements_due, theme.nascent, powers)


def mark_decay(act: Act, theme: Theme, marks: int = 1) -> None:
    """Fade, Crack or a Strike. The third loses the theme, once its player confirms it."""
    decay = THEME_WORDS[theme.kind]["decay"]
    if theme.decay >= FULL_TRACK:
        words = _("“{theme}” already has its third {decay}. Lose it, or pick another theme.")
        raise NotAllowed(words.format(theme=theme.label, decay=worded(decay)))
    act.update(theme, decay=min(theme.decay + marks, FULL_TRACK))
    act.say((FIRST_DECAY, SECOND_DECAY, LAST_DECAY)[theme.decay - 1](theme=theme.label, decay=decay), theme)
    if theme.decay == FULL_TRACK:
        remind(act, "loss", theme.sheet, theme.id)


def mark_attention(act: Act, theme: Theme) -> None:
    """The third clears the track and earns an improvement. A nascent theme earns a tag with the first, too."""
    before = growth_of(theme)
    after = attended(before)
    act.say(ATTENTION(theme=theme.label), theme)
    act.update(theme, attention=after.attention)
    if after.due > before.due:
        act.update(theme, improvements_due=min(after.due, MOST_DUE))
        act.say(EARNS_TAG() if after.tags_only else EARNS_IMPROVEMENT(), theme)
    elif after.second_tag_earned and not before.second_tag_earned:
        act.say(EARNS_SECOND_TAG(), theme)
    else:
        return
    remind(act, "improvement", theme.sheet, theme.id)
