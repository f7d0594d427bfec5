"""The MC's dialog for aiming one status at several targets."""

from django.http import HttpRequest, HttpResponse

from campaigns.browser import seat_page
from campaigns.errors import NotYours
from campaigns.games import DEFAULT_GAME
from campaigns.regions import render_in
from campaigns.sight import Sight
from sheets.pages.sheet import only
from sheets.reading import of_kind


@seat_page("aim", game=DEFAULT_GAME)
def aim_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The query can fill in the `name` and the `source`."""
    if not sight.seat.is_mc:
        raise NotYours("Only the MC can aim a status at others.")
    sheets = [
        only(view, "id kind name collective_size")
        for kind in ("character", "danger", "scene")
        for view in of_kind(sight, kind)
    ]
    given = {name: request.GET.get(name, "") for name in ("name", "source")}
    return render_in(request, sight, "sessions/aim.html", sheets=sheets, **given)
