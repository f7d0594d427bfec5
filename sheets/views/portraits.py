"""Choosing a picture, looking at one, serving it, and the one that everyone is being shown."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.pictures import MOST_MEGABYTES
from sheets.selectors.editable import editable_sheet
from sheets.selectors.pictures import OWNERS, find_owner, picture_id, picture_response, picture_url, read_showing


@seat_page("picture/<slug:kind>/<slug:owner_id>")
def picture_dialog(request: HttpRequest, sight: Sight, kind: str, owner_id: str) -> HttpResponse:
    if not (row := find_owner(sight, kind, owner_id)):
        raise NotFound(_("That picture isn't here."))
    owner = OWNERS[kind]
    return render_in(
        request,
        sight,
        "sheets/portrait.html",
        kind=kind,
        id=row.id,
        title=owner.title(sight.table, row),
        picture=picture_url(row),
        face=isinstance(row, Sheet) and row.kind != "scene",
        secret=row.audience() is not None,
        edit=owner.editable(row, sight.seat),
        setter=owner.setter,
        remover=owner.remover,
        megabytes=MOST_MEGABYTES,
    )


@seat_page("sheet/<slug:sheet_id>/portrait")
def portrait_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    editable_sheet(sight, sheet_id)
    return picture_dialog(request, sight, "sheet", sheet_id)


@seat_page("picture/<slug:kind>/<slug:owner_id>/<slug:portrait_id>")
def picture(request: HttpRequest, sight: Sight, kind: str, owner_id: str, portrait_id: str) -> HttpResponse:
    """A browser keeps the picture, but asks each time, since its owner may have been hidden since."""
    row = find_owner(sight, kind, owner_id)
    if row is None or picture_id(row) != portrait_id:
        raise NotFound(_("That picture isn't here."))
    etag = f'"{portrait_id}"'
    response = get_conditional_response(request, etag=etag) or picture_response(row, request.GET.get("size", ""))
    response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
    return response


@seat_page("sheet/<slug:sheet_id>/portrait/<slug:portrait_id>")
def portrait(request: HttpRequest, sight: Sight, sheet_id: str, portrait_id: str) -> HttpResponse:
    return picture(request, sight, "sheet", sheet_id, portrait_id)


@fills("alerts", order=90)
def showing(sight: Sight, subject: str) -> Iterator[Region]:
    if shown := read_showing(sight)["showing"]:
        template = "sheets/portrait.html#" + ("on_show" if sight.seat.is_mc else "showing")
        yield Region(sight, f"showing-{shown['id']}", template, shown=shown)
