"""A case's page: the MC's workbench, and what the players have found out."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, render_aside, render_in, render_live
from campaigns.views.frame import MENU_MAKERS, MenuItem
from campaigns.views.paging import Asked
from campaigns.views.routing import seat_page
from sheets.cases.selectors.cases import case_by_id, case_view, cases_of
from sheets.cases.selectors.playing import case_names
from sheets.cases.views.clocks import clocks_region
from sheets.models import Sheet
from sheets.models.sheet import DEEPEST, UNNAMED
from sheets.selectors.notes import note
from sheets.views.sheet import only

SLOTS = "summons case_cover case_tools iceberg case_board case_side case_story"
live_page("case", "cases/case.html", SLOTS, guard=case_by_id)
CASES_ON_A_PAGE = 30
DEPTHS = list(range(1, DEEPEST + 1))


def menu_item(sight: Sight) -> Iterator[MenuItem]:
    if sight.seat.sees_secrets or case_names(sight) or sight.table.rows(Sheet, kind="person", hidden=False, limit=1):
        yield MenuItem(sight.campaign.game.case_words["many"], "cases_page", "map-pin", order=12)


MENU_MAKERS.append(menu_item)


@seat_page("cases")
def cases_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    views, pager = Asked.by(request).of(cases_of(sight), CASES_ON_A_PAGE)
    cases = [{**view, "hook": note(sight, view["hook"], case_id=view["id"], effects=False)} for view in views]
    values = {"cases": cases, "pager": pager, "edit": sight.seat.sees_secrets}
    return render_aside(request, sight, "cases/list.html", follows=True, **values)


@seat_page("cases/<slug:case_id>")
def case_page(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return render_live(request, sight, "case", case_id, title=case_by_id(sight, case_id).name)


def _region(sight: Sight, case_id: str, part: str, **values: object) -> Region:
    case = case_by_id(sight, case_id)
    values = {"case": {"id": case.id, "name": case.name, "state": case.state}} | values
    words, edit = sight.campaign.game.case_words, sight.seat.sees_secrets
    return Region(sight, f"case-{part}", f"cases/case.html#{part}", words=words, edit=edit, **values)


@fills("case_cover")
def cover(sight: Sight, case_id: str) -> Iterator[Region]:
    yield _region(sight, case_id, "cover")


@fills("case_tools", order=10)
def controls(sight: Sight, case_id: str) -> Iterator[Region]:
    if sight.seat.sees_secrets:
        yield _region(sight, case_id, "controls")


@fills("case_tools", order=90)
def last_control(sight: Sight, case_id: str) -> Iterator[Region]:
    if sight.seat.sees_secrets:
        yield _region(sight, case_id, "delete")


@fills("case_side")
def beside_the_iceberg(sight: Sight, case_id: str) -> Iterator[Region]:
    view, secrets = case_view(sight, case_by_id(sight, case_id)), sight.seat.sees_secrets
    if secrets:
        notes = note(sight, view["notes"], case_id=case_id, effects=False)
        yield _region(sight, case_id, "notes", case=only(view, "id notes"), notes=notes)
    if secrets or view["people"]:
        yield _region(sight, case_id, "people", people=view["people"])
    yield from clocks_region(sight, view["clocks"], "case", case_id)


@seat_page("cases/<slug:case_id>/close", mc_only=True)
def closing_dialog(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    view = case_view(sight, case_by_id(sight, case_id))
    return render_in(request, sight, "cases/case.html#closing", case=only(view, "id truth truth_shown"))


@seat_page("cases/<slug:case_id>/gather", mc_only=True)
def gather_dialog(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    """For scenes that were prepared or played before there was a case to put them in."""
    case, loose = case_by_id(sight, case_id), sight.rows(Sheet, kind="scene", case__isnull=True, order="-id")
    scenes = [
        {"id": each.id, "name": each.called, "hidden": each.hidden, "ended": each.ended}
        for each in loose
        if not (each.name == UNNAMED and each.ended and not each.description)
    ]
    return render_in(request, sight, "cases/case.html#gather", case={"id": case.id}, scenes=scenes, depths=DEPTHS)
