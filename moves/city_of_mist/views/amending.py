"""The dialog for amending a roll."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound, NotYours
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services.amending import standing_entries_of
from moves.city_of_mist.services.drafts import PICKED_ROWS
from moves.city_of_mist.views.roller import move_buttons, targets
from moves.models import Roll
from sheets.selectors.sheets import in_play


def _made_by(roll: Roll) -> set[str]:
    """What an amendment will take back, and so can't count."""
    changes = (change for each in standing_entries_of(roll).values_list("changes", flat=True) for change in each)
    made = {change["id"] for change in changes if change["before"] is None}
    return made - {term["id"] for term in roll.result["terms"]}


def _candidates(sight: Sight, roll: Roll) -> list[dict[str, Any]]:
    """All that could count in the roll, with the way that it counts now. What the roll used up is still offered."""
    counted = {term["id"]: term for term in roll.result["terms"] if term["id"] and term["void"] != "struck by the MC"}
    # A stored sum doesn't name its hidden terms, so for those who can see them the picks must say which they were.
    named = {term["id"] for term in roll.result["terms"]}
    unnamed = {each: name for name in PICKED_ROWS for each in roll.picks.get(name, []) if each not in named}
    found: dict[str, tuple[str, str]] = {}
    order = {"crew": 1, "danger": 2, "scene": 2}
    for view in sorted(
        in_play(sight), key=lambda view: 0 if view["id"] == roll.sheet_id else order.get(view["kind"], 3)
    ):
        if view["id"] == roll.sheet_id or view["kind"] == "crew":
            tags = [tag for theme in view["themes"] for tag in theme["tags"]]
            found |= {tag["id"]: (tag["kind"], tag["name"]) for tag in tags if not tag["burnt"] or tag["id"] in counted}
        found |= {tag["id"]: ("story", tag["name"]) for tag in view["story_tags"]}
        whose = "" if view["id"] == roll.sheet_id else f" ({view['name']})"
        found |= {each["id"]: ("status", f"{each['name']}-{each['tier']}{whose}") for each in view["statuses"]}
    for term in counted.values():
        if term["kind"] in ("tag", "status"):
            found.setdefault(term["id"], ("status" if term["kind"] == "status" else "story", term["label"]))
    fields = {"status": ("helpful", "detrimental"), "weakness": ("inverted", "tags")}
    rows, caused = [], _made_by(roll)
    for row_id, (kind, name) in found.items():
        plus, minus = fields.get(kind, ("tags", "inverted"))
        value = counted[row_id]["value"] if row_id in counted else {plus: 1, minus: -1}.get(unnamed.get(row_id, ""), 0)
        if row_id != roll.picks.get("burn") and row_id not in caused:
            rows.append({"id": row_id, "kind": kind, "name": name, "value": value, "plus": plus, "minus": minus})
    return sorted(rows, key=lambda row: not row["value"])


def _moves_for(sight: Sight, roll: Roll) -> list[dict[str, str]]:
    """A move that has no button in the roll bar must still be on the list, or amending would change it unasked."""
    moves, rolled = move_buttons(sight), rulebook.move_of(roll)
    return (
        moves
        if any(move["key"] == rolled.key for move in moves)
        else [{"key": rolled.key, "name": rolled.name}, *moves]
    )


@seat_page("roll/<slug:roll_id>/amend", game=GAME)
def amend_dialog(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    roll = next((roll for roll in sight.rows(Roll, id=roll_id) if roll.rolled_at), None)
    if roll is None:
        raise NotFound("That roll has been undone.")
    if not roll.sheet.editable_by(sight.seat):
        raise NotYours("That roll isn't yours to amend.")
    return render_in(
        request,
        sight,
        "city_of_mist/amend.html",
        id=roll.id,
        picks=roll.picks,
        rolled=roll.result["rolled"],
        moves=_moves_for(sight, roll),
        targets=targets(sight, roll.sheet_id),
        candidates=_candidates(sight, roll),
    )
