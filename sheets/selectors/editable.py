"""The sheet or the theme that a dialog is to change."""

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from sheets.models import Theme
from sheets.selectors.sheets import may_edit, sheet_by_id
from sheets.selectors.values import SheetView, ThemeView


def editable_sheet(sight: Sight, sheet_id: str) -> SheetView:
    view = sheet_by_id(sight, sheet_id)
    if not may_edit(sight, view):
        raise NotYours(_("{name} isn't yours to change.").format(name=view["name"]))
    return view


def editable_theme(sight: Sight, theme_id: str) -> tuple[Theme, SheetView, ThemeView]:
    row = sight.find(Theme, _("That theme is gone."), id=theme_id, lost=False)
    view = editable_sheet(sight, row.sheet_id)
    return row, view, next(theme for theme in view["themes"] if theme["id"] == theme_id)
