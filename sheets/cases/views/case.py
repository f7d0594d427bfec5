"""A case's page: the MC's workbench, and what the players have found out."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, render_live
from campaigns.views.routing import seat_page
from sheets.cases.selectors.cases import case_by_id, case_summary

live_page("case", "cases/case.html", "summons case_cover case_tools case_board case_story", guard=case_by_id)


@seat_page("cases/<slug:case_id>")
def case_page(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return render_live(request, sight, "case", case_id, title=case_by_id(sight, case_id).name)


@fills("case_cover")
def cover(sight: Sight, case_id: str) -> Iterator[Region]:
    yield Region(sight, "case-cover", "cases/case.html#cover", case=case_summary(sight, case_by_id(sight, case_id)))
