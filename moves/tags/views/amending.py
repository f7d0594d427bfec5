"""What the dialog for amending a roll offers."""

from collections.abc import Callable
from typing import TypedDict

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from campaigns.live.regions import render_in
from campaigns.operations import dispatch, operation_of
from moves.models import Roll
from moves.tags.selectors.pieces import Piece, audience_of
from moves.tags.services.amending import Preview, standing_entries_of
from moves.tags.services.drafts import PICKED_ROWS
from sheets.selectors.sheets import in_play

# By kind, the fields that make a row help and hinder.
FIELDS = {"status": ("helpful", "detrimental"), "weakness": ("inverted", "tags")}


class Candidate(TypedDict):
    id: str
    kind: str
    name: str
    plus: str
    minus: str
    helps: bool
    hinders: bool


def _made_by(roll: Roll) -> set[str]:
    """What an amendment will take back, and so can't count."""
    changes = (change for each in standing_entries_of(roll).values_list("changes", flat=True) for change in each)
    return {change["id"] for change in changes if change["before"] is None}


def candidates(sight: Sight, roll: Roll, pieces: dict[str, Piece]) -> list[Candidate]:
    """All that could count in the roll. What it has counted is offered as the dice found it, even if that has gone."""
    caused = _made_by(roll)
    picked = dict.fromkeys(roll.ruling.get("added", []), "tags")
    picked |= {each: name for name in PICKED_ROWS for each in roll.picks.get(name, [])}
    picked |= dict.fromkeys(roll.ruling.get("struck", []), "")
    found: dict[str, tuple[str, str]] = {}
    whose: dict[str, str] = {}
    order = {"crew": 1, "danger": 2, "person": 2, "scene": 2}
    for view in sorted(in_play(sight), key=lambda v: 0 if v["id"] == roll.sheet_id else order.get(v["kind"], 3)):
        if view["id"] == roll.sheet_id or view["kind"] == "crew":
            tags = [tag for theme in view["themes"] for tag in theme["tags"]]
            found |= {tag["id"]: (tag["kind"], tag["name"]) for tag in tags if not tag["burnt"] or tag["id"] in pieces}
        found |= {tag["id"]: ("story", tag["name"]) for tag in view["story_tags"]}
        found |= {each["id"]: ("status", f"{each['name']}-{each['tier']}") for each in view["statuses"]}
        whose |= {each["id"]: f" ({view['name']})" for each in view["statuses"] if view["id"] != roll.sheet_id}
    found = {row_id: each for row_id, each in found.items() if row_id in pieces or row_id not in caused}
    for row_id, piece in pieces.items():
        gone = piece["kind"] if piece["kind"] in FIELDS else "story"
        found[row_id] = (found[row_id][0] if row_id in found else gone, piece["label"])
        if not sight.seat.may_see(audience_of(piece)):
            del found[row_id]
    found.pop(roll.picks.get("burn"), None)
    rows = []
    for row_id, (kind, name) in found.items():
        plus, minus = FIELDS.get(kind, ("tags", "inverted"))
        name += whose.get(row_id, "")
        helps, hinders = picked.get(row_id) == plus, picked.get(row_id) == minus
        rows.append(Candidate(id=row_id, kind=kind, name=name, plus=plus, minus=minus, helps=helps, hinders=hinders))
    return sorted(rows, key=lambda row: not (row["helps"] or row["hinders"]))


def amendable(sight: Sight, roll_id: str) -> Roll:
    roll = sight.find(Roll, _("That roll has been undone."), id=roll_id, rolled_at__isnull=False)
    if not roll.sheet.editable_by(sight.seat):
        raise NotYours(_("That roll isn't yours to amend."))
    return roll


def show_preview(
    request: HttpRequest, sight: Sight, roll_id: str, service: Callable[..., Preview], template: str
) -> HttpResponse:
    asked = operation_of(service)
    preview = dispatch.perform(asked, sight.seat, {"roll": roll_id}, request.POST, "", lambda act, result: result)
    return render_in(request, sight, template, roll=preview["detail"], rest=preview["rest"])
