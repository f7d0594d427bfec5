"""The MC's dialog for aiming one status, or putting one story tag, on several targets."""

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.move_text import read_effect
from sheets.selectors.sheets import find_sheet, of_kind
from sheets.views.sheet import only
from sheets.views.stage import name_to_read, on_stage


@seat_page("aim", feature="tags")
def aim_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The query can fill in the `effect`, as it stands between a move's brackets, its `source` and `hidden`."""
    sight.seat.require_mc()
    written = read_effect(request.GET.get("effect", ""))
    source = find_sheet(sight, request.GET.get("source", ""))
    if source and (source["kind"] not in Sheet.EXTRAS or source.get("in_library") or source.get("ended")):
        source = None
    views = [*of_kind(sight, "character"), *on_stage(sight)]
    if source and source not in views:
        views += [source, *filter(None, [find_sheet(sight, source["scene"] or "")])]
    is_tag = bool(written.name) and written.tier is None
    return render_in(
        request,
        sight,
        "tags/aim.html",
        sheets=[only(view, "id kind collective_size") | {"name": name_to_read(view)} for view in views],
        written=written,
        is_tag=is_tag,
        source=source["id"] if source else "",
        ticked=source["scene"] if source and is_tag else "",
        hidden="hidden" in request.GET,
    )
