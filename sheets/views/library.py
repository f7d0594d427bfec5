"""The library of dangers, and the dialog that brings one into a scene.

Neither is live: the library can be long, and would be read again after every write.
"""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_aside, render_in
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.paging import Asked
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import views_in
from sheets.views.preparing import scene_choices

MENU.append(MenuItem(gettext_lazy("Library of dangers"), "library", "library", order=15, roles=("mc",), feature="tags"))
MOST_DEPARTED, DANGERS_ON_A_PAGE = 30, 60


def _shelf(sight: Sight) -> list[Sheet]:
    sheets = sight.rows(Sheet, kind="danger", in_library=True)
    return sorted(sheets, key=lambda sheet: (sheet.is_template, sheet.name.casefold()))


@seat_page("dangers", mc_only=True, feature="tags")
def library(request: HttpRequest, sight: Sight) -> HttpResponse:
    departed = sight.rows(Sheet, kind="danger", ended=True, order="-id", limit=MOST_DEPARTED)
    gone = [{"name": sheet.name, "url": sheet.url} for sheet in departed]
    asked = Asked.by(request)
    words = asked.search.casefold().split()
    found = [each for each in _shelf(sight) if all(word in f"{each.name} {each.alias}".casefold() for word in words)]
    sheets, pager = asked.of(found, DANGERS_ON_A_PAGE)
    values = {"dangers": views_in(sight, Folder(sheets)), "pager": pager, "search": asked.search, "departed": gone}
    return render_aside(request, sight, "sheets/library.html", **values)


@seat_page("dangers/add", mc_only=True, feature="tags")
def add_danger_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The query can name the `scene`."""
    dangers = [{"id": s.id, "name": s.name, "rating": s.rating} for s in _shelf(sight) if not s.is_template]
    values = {"dangers": dangers, "scenes": scene_choices(sight), "chosen": request.GET.get("scene", "")}
    return render_in(request, sight, "sheets/library.html#add", **values)
