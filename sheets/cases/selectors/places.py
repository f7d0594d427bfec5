"""A case's places, and the clues that lead between them."""

from collections import defaultdict
from typing import Any

from django.db.models import Q

from campaigns.access.visibility import Sight, Table, kept
from campaigns.queries import parents_of
from sheets.cases.selectors.gaps import find_gaps
from sheets.cases.selectors.values import ClueView, Gap, PlaceState, PlaceView
from sheets.models import Handout, Lead, Sheet
from sheets.selectors.links import readable
from sheets.selectors.ties import load_sheets

PLACE = Q(case__isnull=False)


@kept
def leads_where(table: Table, **where: Any) -> list[Lead]:
    """With the clue, its scene and the target of each, in a fixed number of queries."""
    leads = table.rows(Lead, **where)
    clues = table.rows(Handout, id__in=tuple(sorted({lead.handout_id for lead in leads})))
    by_id = {clue.id: clue for clue in clues}
    for lead in leads:
        parents_of(lead)["handout"] = by_id[lead.handout_id]
    load_sheets(table, clues, "sheet")
    load_sheets(table, leads, "target")
    return leads


@kept
def known_places(sight: Sight) -> list[Sheet]:
    """Scenes that were never opened, but whose names the players know. Only those names may reach them."""
    leads = leads_where(sight.table, handout__hidden=False, target__hidden=True, target__kind="scene")
    found = {lead.target_id: lead.target for lead in leads if lead.audience() is None}
    found |= {place.id: place for place in sight.table.rows(Sheet, PLACE, heard_of=True, hidden=True)}
    return [found[key] for key in sorted(found)]


@kept
def places_of(sight: Sight, case_id: str) -> list[PlaceView]:
    """From the top down."""
    led_to = {lead.target_id for lead in leads_where(sight.table, target__case_id=case_id) if lead.audience() is None}
    views = []
    for place in sorted(sight.table.rows(Sheet, case_id=case_id), key=lambda place: place.depth):
        state: PlaceState = "visited" if place.ended else "here"
        if place.hidden:
            state = "known" if place.heard_of or place.id in led_to else "hidden"
        whole = sight.seat.may_see(place.audience())
        if whole or state == "known":
            url = place.url if whole else None
            views.append(PlaceView(id=place.id, name=place.shown_name, depth=place.depth, state=state, url=url))
    return views


@kept
def clues_of(sight: Sight, case_id: str) -> list[ClueView]:
    table, may_see = sight.table, sight.seat.may_see
    places = {place.id: place for place in table.rows(Sheet, case_id=case_id)}
    targets = defaultdict(list)
    for lead in leads_where(table, handout__sheet__case_id=case_id):
        if may_see(lead.own_audience()):
            targets[lead.handout_id].append(lead.target_id)
    views = []
    for clue in table.rows(Handout, sheet__case_id=case_id):
        place = parents_of(clue)["sheet"] = places[clue.sheet_id]
        if may_see(clue.audience()):
            name, text = (readable(sight, each, place.shown_name, case_id) for each in (clue.name, clue.text))
            view = ClueView(
                id=clue.id,
                place=place.id,
                kind=clue.kind,
                name=name,
                text=text,
                hidden=clue.hidden,
                leads_to=targets[clue.id],
            )
            views.append(view)
    return views


@kept
def gaps_in(table: Table, case_id: str) -> list[Gap]:
    """For the MC alone."""
    places = table.rows(Sheet, case_id=case_id)
    leads = [(lead.handout.sheet_id, lead.target_id) for lead in leads_where(table, target__case_id=case_id)]
    given = {place.id for place in places if place.depth == 1 or place.heard_of}
    return find_gaps([place.id for place in places], given, leads)


@kept
def target_names(sight: Sight, case_id: str) -> dict[str, str]:
    """By their ids, what the clues of a case lead to, as far as this seat may know."""
    leads = leads_where(sight.table, handout__sheet__case_id=case_id)
    targets = (lead.target for lead in leads if sight.seat.may_see(lead.audience()))
    return {target.id: target.name_for(sight.seat) for target in targets}
