"""Marking a theme's three tracks."""

from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.wording import worded
from moves.mist_engine import ENGINE
from moves.tags.rules.tracks import FULL_TRACK
from moves.tags.services.themes import MOST_DUE, remind, require_living, require_theme_of
from sheets.models import Sheet, Theme

MARKED = event("track-marked", gettext_lazy("“{theme}” marks {track}: {marks} of 3."))
TURNING = event("track-turning", gettext_lazy("“{theme}” marks {track}: {marks} of 3."), recap="changes")
EARNED = event("track-earned", gettext_lazy("That clears the track, and earns an improvement."))


def require_growing(act: Act, sheet: Sheet, theme: Theme | None) -> Theme:
    theme = require_theme_of(act, sheet, theme)
    if not act.campaign.game.theme_words[theme.kind]["growth"]:
        raise BadInput.on("theme", _("This kind of theme has no such track."))
    return theme


def mark_growth(act: Act, theme: Theme) -> None:
    if not (track := act.campaign.game.theme_words[theme.kind]["growth"]):
        return
    earned, marks = divmod(theme.attention + 1, FULL_TRACK)
    act.update(theme, attention=marks)
    act.say(MARKED(theme=theme.label, track=track, marks=marks or FULL_TRACK), theme)
    if earned:
        act.update(theme, improvements_due=min(theme.improvements_due + 1, MOST_DUE))
        act.say(EARNED(), theme)
        remind(act, "owed", theme.sheet, theme.id)


def _fill(act: Act, theme: Theme, track: Literal["decay", "milestone"], marks: int) -> None:
    act.update(theme, **{track: marks})
    act.say(TURNING(theme=theme.label, track=act.campaign.game.theme_words[theme.kind][track], marks=marks), theme)
    if marks == FULL_TRACK:
        remind(act, "owed", theme.sheet, theme.id)


def doom_theme(act: Act, theme: Theme) -> None:
    """It is replaced in the usual way, once its player says by what."""
    _fill(act, theme, "decay", FULL_TRACK)


@operation("POST themes/{theme}/mark", kind="growth", feature=ENGINE)
def mark_track(act: Act, *, theme: Theme, track: Literal["growth", "decay", "milestone"]) -> Theme:
    """Mark `growth` (Improve or Upgrade, a theme's `attention`), `decay` (Abandon or Decay) or `milestone`."""
    require_living(act, theme)
    if not (word := act.campaign.game.theme_words[theme.kind][track]):
        raise BadInput.on("track", _("This kind of theme has no such track."))
    if track == "growth":
        mark_growth(act, theme)
    elif getattr(theme, track) >= FULL_TRACK:
        raise NotAllowed(_("The {track} track of “{theme}” is full.").format(track=worded(word), theme=theme.label))
    else:
        _fill(act, theme, track, getattr(theme, track) + 1)
    return theme
