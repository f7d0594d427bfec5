"""Looking back: the history of a person, a place or a clue, and the file that a case leaves."""

from collections.abc import Iterator
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_aside, render_in
from campaigns.views.routing import seat_page
from sessions.selectors.casebook import read_casebook
from sessions.selectors.history import History, read_clue_history, read_history
from sheets.cases.selectors.cases import case_by_id
from sheets.models import Handout, Sheet
from sheets.selectors.notes import note

LONGEST_NUMBER = 9


def _before(request: HttpRequest) -> int | None:
    given = request.GET.get("before", "")
    return int(given) if given.isdecimal() and len(given) <= LONGEST_NUMBER else None


def _page(request: HttpRequest, sight: Sight, history: History) -> HttpResponse:
    written = note(sight.public, history["text"])
    return render_aside(request, sight, "cases/history.html", follows=True, **history, written=written)


@seat_page("sheet/<slug:sheet_id>/history")
def sheet_history(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    sheet = sight.find(Sheet, _("That isn't here. It may have been removed."), id=sheet_id)
    return _page(request, sight, read_history(sight, sheet=sheet, before=_before(request)))


@seat_page("clue/<slug:handout_id>")
def clue_history(request: HttpRequest, sight: Sight, handout_id: str) -> HttpResponse:
    clue = sight.find(Handout, _("That isn't here. It may have been removed."), id=handout_id)
    return _page(request, sight, read_clue_history(sight, handout=clue, before=_before(request)))


@seat_page("cases/<slug:case_id>/file")
def casebook_page(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    book = read_casebook(sight, case=case_by_id(sight, case_id))
    prose = partial(note, sight.public, case_id=case_id)
    values = {
        "sheet": {"name": book["name"], "url": book["url"]},
        "hook": prose(book["hook"]),
        "truth": prose(book["truth"]),
        "trail": [(stop, [(clue, prose(clue["text"])) for clue in stop["found"]]) for stop in book["trail"]],
        "notes": [(card, prose(card["body"])) for card in book["notes"]],
    }
    return render_in(request, sight, "print/case.html", book=book, **values)


@fills("case_tools", order=15)
def casebook_link(sight: Sight, case_id: str) -> Iterator[Region]:
    if (state := case_by_id(sight, case_id).state) != "prepared":
        yield Region(sight, "case-file", "cases/history.html#file_link", id=case_id, closed=state == "closed")
