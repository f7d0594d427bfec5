"""Clocks on the pages of what they are on, in their dialog, and on the shared screen."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sheets.cases.selectors.clocks import clocks_where
from sheets.cases.selectors.playing import case_names, clocks_in_play
from sheets.cases.selectors.values import ClockView
from sheets.models.cases import MOST_SEGMENTS
from sheets.notes.links import as_words
from sheets.selectors.sheets import sheet_by_id


def clocks_region(sight: Sight, clocks: list[ClockView], on: str, on_id: str) -> Iterator[Region]:
    """`on` is the input that puts a new clock there."""
    if clocks or sight.seat.sees_secrets:
        worded = [{**clock, "segments": list(map(as_words, clock["segments"]))} for clock in clocks]
        values = {"clocks": worded, "on": on, "id": on_id, "most": MOST_SEGMENTS, "edit": sight.seat.sees_secrets}
        yield Region(sight, "clocks", "cases/clocks.html#section", **values)


@fills("dossier", order=70)
def clocks_on_a_sheet(sight: Sight, sheet_id: str) -> Iterator[Region]:
    kind, clocks = sheet_by_id(sight, sheet_id)["kind"], clocks_where(sight, holder_id=sheet_id)
    if clocks or kind == "person" or (kind == "scene" and case_names(sight)):
        yield from clocks_region(sight, clocks, "holder", sheet_id)


@fills("threats", order=10)
def clocks_on_the_screen(sight: Sight, subject: str) -> Iterator[Region]:
    for clock in clocks_in_play(sight.public):
        latest = as_words(next(filter(None, reversed(clock["segments"])), ""))
        yield Region(sight, f"ticking-{clock['id']}", "cases/clocks.html#on_screen", clock=clock, latest=latest)


@seat_page("clocks/<slug:clock_id>", mc_only=True)
def clock_dialog(request: HttpRequest, sight: Sight, clock_id: str) -> HttpResponse:
    for clock in clocks_where(sight, id=clock_id):
        lines = "\n".join(f"{number}: {text}" for number, text in enumerate(clock["segments"], 1) if text)
        values = {"clock": clock, "lines": lines, "most": MOST_SEGMENTS}
        return render_in(request, sight, "cases/clocks.html#dialog", dialog=True, edit=True, **values)
    raise NotFound(_("That clock is gone."))
