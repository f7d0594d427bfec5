"""What a scene's page has once there are cases: its place in one, and where its clues lead."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sheets.cases.selectors.people import people_of
from sheets.cases.selectors.places import leads_where, places_of
from sheets.cases.selectors.playing import case_names
from sheets.cases.views.case import DEPTHS
from sheets.models import Handout
from sheets.selectors.sheets import sheet_by_id
from sheets.views.preparing import scene_choices
from sheets.views.sheet import only


@fills("cover", order=60)
def standing(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view, edit = sheet_by_id(sight, sheet_id), sight.seat.sees_secrets
    if view["kind"] != "scene":
        return
    case = next((each for each in case_names(sight) if each["id"] == view["case"]), None)
    cases = [each for each in case_names(sight) if each["state"] != "closed"] if edit and not case else []
    if case or cases:
        places = places_of(sight, case["id"]) if case else []
        unknown = any(each["id"] == sheet_id and each["state"] == "hidden" for each in places)
        values = {"scene": only(view, "id depth"), "case": case, "cases": cases, "unknown": unknown, "depths": DEPTHS}
        yield Region(sight, "standing", "cases/place.html#standing", edit=edit, **values)


@seat_page("handouts/<slug:handout_id>/leads", mc_only=True)
def leads_dialog(request: HttpRequest, sight: Sight, handout_id: str) -> HttpResponse:
    """It offers what is in the clue's case; for a clue in none, what is in any that isn't closed."""
    clue = sight.find(Handout, _("That handout is gone."), id=handout_id)
    own = clue.sheet.case_id
    cases = [each["id"] for each in case_names(sight) if (each["id"] == own if own else each["state"] != "closed")]
    places = {each["id"]: each for case in cases for each in places_of(sight, case) if each["id"] != clue.sheet_id}
    people = {each["id"]: each for case in cases for each in people_of(sight, case)}
    chosen = {lead.target_id: lead.target.name for lead in leads_where(sight.table, handout_id=handout_id)}
    others = [{"id": key, "name": name} for key, name in chosen.items() if key not in places and key not in people]
    homes = [
        *places.values(),
        *(each for each in scene_choices(sight) if each["id"] not in (*places, clue.sheet_id)),
    ]
    return render_in(
        request,
        sight,
        "cases/place.html#leads",
        clue={"id": clue.id, "name": clue.name, "text": clue.text},
        groups=[(_("Places"), places.values()), (_("People"), people.values()), (_("Elsewhere"), others)],
        chosen=chosen,
        homes=homes,
    )
