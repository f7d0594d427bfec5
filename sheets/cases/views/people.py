"""Who's who, a scene's cast, and what a person's page has that a danger's hasn't."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_aside, render_in
from campaigns.views.paging import Asked
from campaigns.views.routing import seat_page
from sheets.cases.selectors.cases import case_by_id
from sheets.cases.selectors.people import people_of, person_view, read_people
from sheets.cases.selectors.playing import case_names, cases_in_play, scenes_open
from sheets.models import Appearance, Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.selectors.ties import cast_of, in_open_scenes
from sheets.views.sheet import only

PEOPLE_ON_A_PAGE = 120


@seat_page("who")
def whos_who(request: HttpRequest, sight: Sight) -> HttpResponse:
    asked = Asked.by(request)
    found = [each for each in read_people(sight)["people"] if asked.finds(each["name"])]
    people, pager = asked.of(found, PEOPLE_ON_A_PAGE)
    values = {"people": people, "pager": pager, "search": asked.search, "edit": sight.seat.sees_secrets}
    return render_aside(request, sight, "cases/people.html", follows=True, **values)


@seat_page("cases/<slug:case_id>/people", mc_only=True)
def involve_dialog(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    case = case_by_id(sight, case_id)
    involved = {person["id"] for person in people_of(sight, case_id)}
    people = [person for person in read_people(sight)["people"] if person["id"] not in involved]
    return render_in(request, sight, "cases/people.html#involve", case={"id": case.id}, people=people)


@seat_page("scenes/<slug:scene_id>/cast", mc_only=True)
def cast_dialog(request: HttpRequest, sight: Sight, scene_id: str) -> HttpResponse:
    scene = sight.find(Sheet, _("That scene isn't here. It may have been removed."), id=scene_id, kind="scene")
    there = {each.sheet_id for each in sight.rows(Appearance, scene_id=scene_id)}
    case_ids = [scene.case_id] if scene.case_id else [case["id"] for case in cases_in_play(sight)]
    likely = {person["id"] for case_id in case_ids for person in people_of(sight, case_id)}
    people = [person for person in read_people(sight)["people"] if person["id"] not in there]
    is_open = not (scene.hidden or scene.ended)
    characters = of_kind(sight, *Sheet.PLAYABLE) if is_open else []
    others = scenes_open(sight) if is_open else []
    return render_in(
        request,
        sight,
        "cases/people.html#cast_dialog",
        scene={"id": scene.id, "name": scene.called},
        people=sorted(people, key=lambda person: person["id"] not in likely),
        characters=[only(each, "id name") | {"present": each["id"] in there} for each in characters],
        elsewhere=[{"id": each.id, "name": each.called} for each in others if each.id != scene_id],
    )


@fills("dossier", order=60)
def cast(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view, edit = sheet_by_id(sight, sheet_id), sight.seat.sees_secrets
    if view["kind"] != "scene":
        return
    people = [
        {**person_view(sight, each.sheet), "kind": each.sheet.kind, "unseen": each.hidden}
        for each in cast_of(sight, Folder.holding(sight.table, sheet_id), sheet_id)
    ]
    open_to_people = edit and case_names(sight) and (view["case"] or not view["ended"])
    if people or open_to_people:
        yield Region(sight, "cast", "cases/people.html#cast", scene=sheet_id, people=people, edit=edit)


@fills("cover", order=60)
def standing(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] == "person" and sight.seat.sees_secrets:
        at = in_open_scenes(sight).get(sheet_id)
        scenes = [{"id": each.id, "name": each.called} for each in scenes_open(sight) if not at]
        yield Region(sight, "standing", "cases/people.html#standing", person=only(view, "id hidden"), scenes=scenes)


@fills("dossier", order=10)
def identity(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] == "person" and sight.seat.sees_secrets:
        sheet = only(view, "id alias name_shown")
        yield Region(sight, "identity", "cases/people.html#identity", sheet=sheet, edit=True)
