"""The iceberg: a case's places in rows by depth, and the leads between them. `iceberg.js` draws the arrows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from statistics import fmean
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sheets.cases.selectors.cases import case_by_id, case_view
from sheets.cases.selectors.people import people_by_place
from sheets.cases.selectors.places import places_of, target_names
from sheets.cases.selectors.values import CaseView, ClueView, PlaceView
from sheets.models import Sheet
from sheets.models.sheet import DEEPEST
from sheets.selectors.notes import note
from sheets.selectors.sheets import of_kind
from sheets.views.sheet import only


def in_rows(places: list[PlaceView], clues: list[ClueView]) -> dict[int, list[PlaceView]]:
    """By depth. Each place goes under those that lead to it, so that few arrows cross."""
    sources = defaultdict(list)
    for clue in clues:
        for target in clue["leads_to"]:
            sources[target].append(clue["place"])
    across: dict[str, float] = {}

    def pull(place: PlaceView) -> float:
        return fmean([across[each] for each in sources[place["id"]] if each in across] or [0.5])

    rows = {}
    for depth, row in groupby(places, lambda place: place["depth"]):
        rows[depth] = sorted(row, key=pull)
        across |= {place["id"]: (number + 0.5) / len(rows[depth]) for number, place in enumerate(rows[depth])}
    return rows


def _cards(sight: Sight, view: CaseView) -> dict[str, dict[str, Any]]:
    names, people = target_names(sight, view["id"]), people_by_place(sight, view["id"])
    gaps = {gap["place"]: gap["kind"] for gap in view.get("gaps", ())}
    cards: dict[str, dict[str, Any]] = {
        place["id"]: {
            **place,
            # Once players know of it, it no longer matters how they might have missed it.
            "gap": gaps.get(place["id"]) if place["state"] == "hidden" else None,
            "near": place["state"] != "hidden" or place["depth"] == 1,
            "people": people.get(place["id"], []),
            "clues": [],
            "found": 0,
            "leads": {},
        }
        for place in view["places"]
    }
    for clue in view["clues"]:
        card, found = cards[clue["place"]], not clue["hidden"] and cards[clue["place"]]["state"] in ("here", "visited")
        card["found"] += found
        text = note(sight, clue["text"], card["name"], view["id"], effects=False)
        card["clues"].append(
            only(clue, "id name hidden") | {"text": text, "leads": [names[to] for to in clue["leads_to"]]}
        )
        for target in clue["leads_to"]:
            lead = card["leads"].setdefault(target, {"id": target, "name": names[target], "found": False})
            lead["found"] |= found
    return {place_id: card | {"leads": list(card["leads"].values())} for place_id, card in cards.items()}


@fills("iceberg")
def iceberg(sight: Sight, case_id: str) -> Iterator[Region]:
    view, edit = case_view(sight, case_by_id(sight, case_id)), sight.seat.sees_secrets
    hook, truth = (note(sight, text, case_id=case_id, effects=False) for text in (view["hook"], view["truth"]))
    yield Region(sight, "hook", "cases/iceberg.html#sky", case=only(view, "id hook"), hook=hook, edit=edit)
    rows, cards = in_rows(view["places"], view["clues"]), _cards(sight, view)
    deepest = max(rows, default=0)
    values = {"case": only(view, "id state"), "edit": edit, "scenes": len(of_kind(sight, "scene")) if edit else 0}
    values["has_clues"] = sight.campaign.game.has("clues")
    for depth in range(1, min(DEEPEST, deepest + 1) + 1) if edit else rows:
        places = [cards[place["id"]] for place in rows.get(depth, ())]
        yield Region(
            sight,
            f"depth-{depth}",
            "cases/iceberg.html#depth",
            depth=depth,
            places=places,
            new=depth > deepest,
            **values,
        )
    case = only(view, "id state truth truth_shown")
    yield Region(sight, "truth", "cases/iceberg.html#floor", case=case, truth=truth, edit=edit, unexplored=not rows)


@seat_page("places/<slug:place_id>/way-in", mc_only=True)
def way_in_dialog(request: HttpRequest, sight: Sight, place_id: str) -> HttpResponse:
    """Mends a gap."""
    place = sight.find(Sheet, _("That place isn't here. It may have been removed."), id=place_id, case__isnull=False)
    others = [each for each in places_of(sight, place.case_id or "") if each["id"] != place_id]
    shown = {"id": place.id, "name": place.name, "unknown": place.hidden and not place.heard_of}
    return render_in(request, sight, "cases/iceberg.html#way_in", place=shown, others=others)
