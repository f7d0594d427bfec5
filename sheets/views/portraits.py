"""Choosing a portrait, and serving it."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound, NotYours
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.pictures import MOST_MEGABYTES
from sheets.selectors.sheets import may_edit, sheet_by_id
from sheets.services.portraits import read_portrait
from sheets.views.sheet import only


@seat_page("sheet/<slug:sheet_id>/portrait")
def portrait_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    view = sheet_by_id(sight, sheet_id)
    if not may_edit(sight, view):
        raise NotYours(_("{name} isn't yours to change.").format(name=view["name"]))
    sheet = only(view, "id kind name portrait")
    return render_in(request, sight, "sheets/portrait.html", sheet=sheet, megabytes=MOST_MEGABYTES)


@seat_page("sheet/<slug:sheet_id>/portrait/<slug:portrait_id>")
def portrait(request: HttpRequest, sight: Sight, sheet_id: str, portrait_id: str) -> HttpResponse:
    """A browser keeps the picture, but asks each time, since its sheet may have been hidden since."""
    for sheet in sight.rows(Sheet, id=sheet_id, portrait=portrait_id):
        etag = f'"{portrait_id}"'
        response = get_conditional_response(request, etag=etag) or read_portrait(sight, sheet=sheet)
        response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
        return response
    raise NotFound(_("That portrait isn't here."))
