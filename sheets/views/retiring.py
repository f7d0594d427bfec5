"""Retiring a character, on any game's sheet."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.selectors.notes import shared_note
from sheets.selectors.sheets import may_edit, sheet_by_id, sheet_without_statuses
from sheets.views.sheet import only


@fills("standing", order=10)
def epilogue(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view.get("retired"):
        mine = view["owner"] == sight.seat.id
        values = {"sheet": only(view, "id name epilogue"), "written": shared_note(sight, view["epilogue"])}
        yield Region(
            sight, "retired", "sheets/retiring.html#retired", mine=mine, edit=mine or sight.seat.is_mc, **values
        )


@fills("about", order=95)
def offer_to_retire(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view["kind"] in Sheet.PLAYABLE and may_edit(sight, view):
        yield Region(sight, "retire", "sheets/retiring.html#offer", id=sheet_id)


@seat_page("sheet/<slug:sheet_id>/retire")
def retire_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] not in Sheet.PLAYABLE or not may_edit(sight, view):
        raise NotYours(_("{name} isn't yours to retire.").format(name=view["name"]))
    return render_in(request, sight, "sheets/retiring.html#dialog", sheet=only(view, "id name epilogue"))
