"""The people whom a seat may know of."""

from collections import defaultdict
from typing import TypedDict

from campaigns.access.visibility import Sight, kept
from campaigns.operations import reading
from sheets.cases.selectors.values import PersonView
from sheets.models import Appearance, Involvement, Sheet
from sheets.selectors.ties import load_sheets


class People(TypedDict):
    people: list[PersonView]


def person_view(sight: Sight, person: Sheet) -> PersonView:
    return PersonView(
        id=person.id,
        url=person.url,
        name=person.name_for(sight.seat),
        portrait=person.portrait_url,
        met=not person.hidden,
    )


@kept
def people_of(sight: Sight, case_id: str) -> list[PersonView]:
    involvements = sight.table.rows(Involvement, case_id=case_id)
    load_sheets(sight.table, involvements, "person")
    return [person_view(sight, each.person) for each in involvements if sight.seat.may_see(each.own_audience())]


@reading("people")
def read_people(sight: Sight) -> People:
    """Everyone who has been met, by name; for the MC, the others too."""
    views = [person_view(sight, person) for person in sight.rows(Sheet, kind="person")]
    return People(people=sorted(views, key=lambda view: view["name"].casefold()))


@kept
def people_by_place(sight: Sight, case_id: str) -> dict[str, list[PersonView]]:
    appearances, found = sight.table.rows(Appearance, scene__case_id=case_id, sheet__kind="person"), defaultdict(list)
    load_sheets(sight.table, appearances, "sheet")
    load_sheets(sight.table, appearances, "scene")
    for each in appearances:
        if sight.seat.may_see(each.audience()):
            found[each.scene_id].append(person_view(sight, each.sheet))
    return dict(found)
