"""What the moves that mark a theme's tracks share: checks, reminders, and marking Fade or Crack."""

from campaigns.errors import BadInput, NotAllowed
from campaigns.operations.act import Act
from moves.city_of_mist.rules.growth import FULL_TRACK, Growth, attended
from moves.city_of_mist.rules.words import THEME_WORDS
from moves.models import Prompt, Roll
from moves.prompts.services import ask
from sheets.models import Sheet, Theme
from sheets.permissions import require_control

MOST_DUE = 99


def require_living(act: Act, theme: Theme) -> None:
    require_control(act, theme.sheet)
    if theme.lost:
        raise NotAllowed(f"{theme.label} has been lost.", code="theme_lost")


def require_theme_of(act: Act, sheet: Sheet, theme: Theme | None, field: str = "theme") -> Theme:
    if theme is None or theme.sheet_id != sheet.id:
        raise BadInput.on(field, f"Pick one of {sheet.name}'s own themes.")
    require_living(act, theme)
    return theme


def growth_of(theme: Theme) -> Growth:
    powers = theme.tags.filter(kind="power", hidden=False).count() if theme.nascent else 0
    return Growth(theme.attention, theme.improvements_due, theme.nascent, powers)


def _reminders(sheet: Sheet, kind: str, about: str) -> list[Prompt]:
    return [each for each in Prompt.objects.filter(sheet=sheet, kind=kind) if each.data["about"] == about]


def remind(act: Act, kind: str, sheet: Sheet, about: str) -> None:
    """What is owed is written on the sheet. This only brings it to someone's notice, once, and can be put off."""
    if not _reminders(sheet, kind, about):
        roll = Roll.objects.filter(id=act.roll_id).first() if act.roll_id else None
        ask(act, kind, sheet, roll=roll, about=about, optional=True)


def stop_reminding(act: Act, kind: str, sheet: Sheet, about: str) -> None:
    for prompt in _reminders(sheet, kind, about):
        act.delete(prompt)


def mark_decay(act: Act, theme: Theme, marks: int = 1) -> None:
    """Fade, Crack or a Strike. The third loses the theme, once its player confirms it."""
    word = THEME_WORDS[theme.kind]["decay"]
    if theme.decay >= FULL_TRACK:
        raise NotAllowed(f"{theme.label} already has its third {word}. Lose it, or pick another theme.")
    act.update(theme, decay=min(theme.decay + marks, FULL_TRACK))
    if theme.decay < FULL_TRACK:
        act.say(f"{theme.label} takes its {('first', 'second')[theme.decay - 1]} {word}.", theme)
    else:
        act.say(f"The {word} track of {theme.label} is full: the theme is about to be lost.", theme)
        remind(act, "loss", theme.sheet, theme.id)


def mark_attention(act: Act, theme: Theme) -> None:
    """The third clears the track and earns an improvement. A nascent theme earns a tag with the first, too."""
    before = growth_of(theme)
    after = attended(before)
    act.say(f"{theme.label} gains Attention.", theme)
    act.update(theme, attention=after.attention)
    if after.due > before.due:
        act.update(theme, improvements_due=min(after.due, MOST_DUE))
        act.say(f"That fills its track, and earns {'a power tag' if after.tags_only else 'an improvement'}.", theme)
    elif after.second_tag_earned and not before.second_tag_earned:
        act.say("It is nascent, so that earns its second power tag.", theme)
    else:
        return
    remind(act, "improvement", theme.sheet, theme.id)
