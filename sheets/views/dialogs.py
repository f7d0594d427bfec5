"""The dialogs that open from a theme, a tag, a status, or a count of Clues or Juice."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from sheets.models import Status, Tag, Theme
from sheets.selectors.sheets import may_edit, of_kind, sheet_by_id, status_view, tag_view
from sheets.selectors.values import StatusView, TagView
from sheets.views.sheet import purse, theme_region


def _effect_dialog(
    request: HttpRequest, sight: Sight, kind: str, row: Tag | Status, view: TagView | StatusView
) -> HttpResponse:
    sheet, seat = sheet_by_id(sight, row.sheet_id), sight.seat
    made = any(each["id"] == row.maker and each["owner"] == seat.id for each in of_kind(sight, "character"))
    outsiders = [s for s in sight.table.seats.values() if s.is_player and s.id not in row.readers]
    may_be_permanent = seat.is_mc or row.duration == "permanent"
    durations = [(key, label) for key, label in Tag.Duration.choices if may_be_permanent or key != "permanent"]
    context = {
        kind: view,
        "effect": view,
        "save": f"do:edit_{kind}",
        "remove": f"do:remove_{kind}",
        "let_in": f"do:let_in_on_{kind}",
        "sheet": sheet,
        "edit": may_edit(sight, sheet),
        "made": made,
        "against": next((each for each in sheet.get("spectrums", ()) if each["id"] == view.get("spectrum")), None),
        "durations": durations,
        "outsiders": [{"id": s.id, "name": s.name} for s in outsiders] if row.hidden and (made or seat.is_mc) else [],
    }
    return render_in(request, sight, f"sheets/dialogs.html#{kind}", dialog=True, **context)


@seat_page("tag/<slug:tag_id>")
def tag_dialog(request: HttpRequest, sight: Sight, tag_id: str) -> HttpResponse:
    tag = sight.find(Tag, _("That tag is gone."), id=tag_id)
    return _effect_dialog(request, sight, "tag", tag, tag_view(sight, tag))


@seat_page("status/<slug:status_id>")
def status_dialog(request: HttpRequest, sight: Sight, status_id: str) -> HttpResponse:
    status = sight.find(Status, _("That status is gone."), id=status_id)
    return _effect_dialog(request, sight, "status", status, status_view(sight, status))


@seat_page("theme/<slug:theme_id>/card")
def whole_theme(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    row = sight.find(Theme, _("That theme is gone."), id=theme_id, lost=False)
    sheet = sheet_by_id(sight, row.sheet_id)
    theme = next(each for each in sheet["themes"] if each["id"] == theme_id)
    values = theme_region(sight, theme, edit=may_edit(sight, sheet), pick=False).values
    return render_in(request, sight, "sheets/character.html#theme_card", dialog=True, name=sheet["name"], **values)


@seat_page("sheet/<slug:sheet_id>/purse")
def purse_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    view = sheet_by_id(sight, sheet_id)
    values = {"sheet": purse(view), "edit": may_edit(sight, view)}
    return render_in(request, sight, "sheets/dialogs.html#purse", dialog=True, **values)
