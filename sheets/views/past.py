"""Every scene that has ended, and every danger that has left play."""

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_aside
from campaigns.views.paging import Asked
from campaigns.views.routing import seat_page
from sheets.models import Sheet

ON_A_PAGE = 50


def _past(request: HttpRequest, sight: Sight, kind: str) -> HttpResponse:
    asked = Asked.by(request)
    gone = sight.rows(Sheet, kind=kind, ended=True, left_behind=False, order="-id")
    sheets, pager = asked.of([each for each in gone if asked.finds(each.name, each.alias)], ON_A_PAGE)
    past = [{"id": each.id, "name": each.called, "url": each.url} for each in sheets]
    values = {"kind": kind, "past": past, "pager": pager, "search": asked.search}
    return render_aside(request, sight, "sheets/past.html", follows=True, **values)


@seat_page("scenes/earlier", mc_only=True)
def earlier_scenes(request: HttpRequest, sight: Sight) -> HttpResponse:
    return _past(request, sight, "scene")


@seat_page("dangers/departed", mc_only=True, feature="tags")
def departed_dangers(request: HttpRequest, sight: Sight) -> HttpResponse:
    return _past(request, sight, "danger")
