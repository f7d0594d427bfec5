"""What the games' rules for themes share: checks, and reminders of what is owed."""

from django.utils.translation import gettext as _

from campaigns.errors import BadInput, NotAllowed
from campaigns.operations.act import Act
from moves.models import Prompt, Roll
from moves.prompts.services import ask
from sheets.models import Sheet, Theme
from sheets.permissions import require_control, require_kind

MOST_DUE = 99


def require_living(act: Act, theme: Theme) -> None:
    require_control(act, theme.sheet)
    if theme.lost:
        raise NotAllowed(_("“{theme}” has been lost.").format(theme=theme.label), code="theme_lost")


def require_theme_of(act: Act, sheet: Sheet, theme: Theme | None, field: str = "theme") -> Theme:
    if theme is None or theme.sheet_id != sheet.id:
        raise BadInput.on(field, _("Pick one of {who}'s own themes.").format(who=sheet.name))
    require_living(act, theme)
    return theme


def _reminders(sheet: Sheet, kind: str, about: str) -> list[Prompt]:
    return [each for each in Prompt.objects.filter(sheet=sheet, kind=kind) if each.data["about"] == about]


def remind(act: Act, kind: str, sheet: Sheet, about: str) -> None:
    """What is owed is written on the sheet. This only brings it to someone's notice, once, and can be put off."""
    if not _reminders(sheet, kind, about):
        roll = Roll.objects.filter(id=act.roll_id).first() if act.roll_id else None
        ask(act, kind, sheet, roll=roll, about=about, optional=True)


def stop_reminding(act: Act, kind: str, sheet: Sheet, about: str) -> None:
    act.delete(*_reminders(sheet, kind, about))


def claim_moment(act: Act, sheet: Sheet, reminder: str, *, track: int) -> bool:
    """Take one that is due, or clear a track that was filled by hand. False if the character has earned none."""
    require_control(act, sheet)
    require_kind(sheet, "character")
    if sheet.evolutions_due:
        act.update(sheet, evolutions_due=sheet.evolutions_due - 1)
    elif sheet.build_up >= track:
        act.update(sheet, build_up=0)
    else:
        return False
    if not sheet.evolutions_due:
        stop_reminding(act, reminder, sheet, sheet.id)
    return True
