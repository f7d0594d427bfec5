"""The library of dangers, and the dialog that brings one into a scene.

Neither is live: the library can be long, and would be read again after every write.
"""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_aside, render_in
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import views_in
from sheets.selectors.values import SheetView
from sheets.views.preparing import scene_choices

MENU.append(MenuItem(gettext_lazy("Library of dangers"), "library", "library", order=15, roles=("mc",), feature="tags"))
MOST_DEPARTED = 30


def _shelf(sight: Sight) -> list[SheetView]:
    views = views_in(sight, Folder(sight.table.rows(Sheet, kind="danger", in_library=True)))
    return sorted(views, key=lambda view: (view["is_template"], view["name"].casefold()))


@seat_page("dangers", mc_only=True, feature="tags")
def library(request: HttpRequest, sight: Sight) -> HttpResponse:
    departed = sight.rows(Sheet, kind="danger", ended=True)[::-1][:MOST_DEPARTED]
    gone = [{"name": sheet.name, "url": sheet.url} for sheet in departed]
    return render_aside(request, sight, "sheets/library.html", dangers=_shelf(sight), departed=gone)


@seat_page("dangers/add", mc_only=True, feature="tags")
def add_danger_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The query can name the `scene`."""
    dangers = [view for view in _shelf(sight) if not view["is_template"]]
    values = {"dangers": dangers, "scenes": scene_choices(sight), "chosen": request.GET.get("scene", "")}
    return render_in(request, sight, "sheets/library.html#add", **values)
