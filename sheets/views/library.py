"""The library of dangers, and the dialog that brings one into a scene.

Neither is made of regions: the library can be long, and would be read again in every write's update.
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
DANGERS_ON_A_PAGE = 60


def _shelf(sight: Sight) -> list[Sheet]:
    sheets = sight.rows(Sheet, kind="danger", in_library=True)
    return sorted(sheets, key=lambda sheet: (sheet.is_template, sheet.name.casefold()))


@seat_page("dangers", mc_only=True, feature="tags")
def library(request: HttpRequest, sight: Sight) -> HttpResponse:
    departed = sight.rows(Sheet, kind="danger", ended=True, left_behind=False, limit=1)
    asked = Asked.by(request)
    found = [each for each in _shelf(sight) if asked.finds(each.name, each.alias)]
    sheets, pager = asked.of(found, DANGERS_ON_A_PAGE)
    values = {"dangers": views_in(sight, Folder(sheets)), "pager": pager, "search": asked.search}
    return render_aside(request, sight, "sheets/library.html", follows=True, departed=bool(departed), **values)


@seat_page("dangers/add", mc_only=True, feature="tags")
def add_danger_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The query can name the `scene`."""
    dangers = [{"id": s.id, "name": s.name, "rating": s.rating} for s in _shelf(sight) if not s.is_template]
    chosen = request.GET.get("scene", "")
    values = {"dangers": dangers, "scenes": scene_choices(sight, chosen), "chosen": chosen}
    return render_in(
        request, sight, "sheets/library.html#add", two_lives=sight.campaign.game.has("two_lives"), **values
    )
