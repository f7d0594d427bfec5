"""What of cases bears on the scene being played. Nothing here is read again for a status or a roll."""

from typing import TypedDict

from campaigns.access.visibility import Sight, kept
from sheets.cases.selectors.cases import open_cases
from sheets.cases.selectors.clocks import clocks_where
from sheets.cases.selectors.places import places_of
from sheets.cases.selectors.values import ClockView, PlaceView
from sheets.models import Case, Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.ties import in_open_scenes


class CaseName(TypedDict):
    id: str
    url: str
    name: str
    state: str


@kept
def case_names(sight: Sight) -> list[CaseName]:
    """Newest first."""
    cases = sight.rows(Case, order="-id", without=("hook", "truth", "notes"))
    return [CaseName(id=case.id, url=case.url, name=case.name, state=case.state) for case in cases]


@kept
def cases_in_play(sight: Sight) -> list[CaseName]:
    """The open ones; the first is being played."""
    names = {each["id"]: each for each in case_names(sight) if each["state"] == "open"}
    return [names[case.id] for case in open_cases(sight.table)] if names else []


@kept
def scenes_open(sight: Sight) -> list[Sheet]:
    return [sheet for sheet in Folder.on_stage(sight.table).sheets.values() if sheet.kind == "scene"]


@kept
def ways_on(sight: Sight, case_id: str) -> list[PlaceView]:
    """Where the players can go for the first time: what they have heard of, and then what needs no lead."""
    places = places_of(sight, case_id)
    unheard = [place for place in places if place["state"] == "hidden" and place["depth"] == 1]
    return [place for place in places if place["state"] == "known"] + unheard


@kept
def clocks_in_play(sight: Sight) -> list[ClockView]:
    """Those of the open cases and scenes, and of the people who are there."""
    holders = (*(scene.id for scene in scenes_open(sight)), *in_open_scenes(sight))
    cases = tuple(case["id"] for case in cases_in_play(sight))
    return clocks_where(sight, case_id__in=cases) + clocks_where(sight, holder_id__in=holders)
