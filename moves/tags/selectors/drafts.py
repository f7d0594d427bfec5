"""The rolls that are being built, and what they can be aimed at."""

from collections.abc import Callable
from typing import Any, TypedDict, TypeVar

from django.utils.translation import get_language

from campaigns.access.visibility import Sight, Table, kept
from campaigns.models import Seat
from campaigns.queries import fetch
from moves.models import DraftCount, Roll
from moves.tags.selectors.picking import Reckoned
from moves.tags.selectors.picks import Weights
from sheets.models import Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import names_of
from sheets.selectors.values import SheetView

R = TypeVar("R", bound=Reckoned)
# A game's own sum, of a character's picks and the table's ruling.
Reckon = Callable[[Table, Seat, Sheet, Any, Any], R]


class Named(TypedDict):
    id: str
    name: str


@kept
def targets(sight: Sight, but: str = "") -> list[Named]:
    names = names_of(sight, "danger") | names_of(sight, "person") | names_of(sight, "character")
    return [Named(id=each, name=name) for each, name in names.items() if each != but]


def drafts(sight: Sight) -> list[Roll]:
    sheets = Folder.in_play(sight.table).sheets
    rolls = [roll for roll in sight.table.rows(Roll, rolled_at=None) if roll.sheet_id in sheets]
    for roll in rolls:
        roll.sheet = sheets[roll.sheet_id]
    return rolls


@kept
def draft_count(table: Table, sheet_id: str) -> DraftCount:
    sheets = tuple(each.id for each in Folder.on_stage(table).sheets.values() if each.kind == "character")
    counts = table.once(
        "draft counts", lambda: {each.pk: each for each in fetch(DraftCount, order="pk", sheet_id__in=sheets)}
    )
    return counts.get(sheet_id) or DraftCount()


def reckon_draft(sight: Sight, roll: Roll, reckon: Reckon[R]) -> R:
    """Worked out once, in the sight of whoever is building it."""
    table = sight.table
    builder = table.seats.get(roll.seat_id, sight.seat)
    key = ("draft", roll.id, get_language())
    return table.once(key, lambda: reckon(table, builder, roll.sheet, roll.picks, roll.ruling))


def reckon_bar(sight: Sight, view: SheetView, reckon: Reckon[R]) -> tuple[Roll | None, R]:
    """A character's draft, and the sum in their roll bar. With nothing tapped, each status counts as it last did."""
    draft = next((roll for roll in drafts(sight) if roll.sheet_id == view["id"]), None)
    # A draft with no picks has been cleared, and holds only what others have put in.
    if draft and draft.picks:
        return draft, reckon_draft(sight, draft, reckon)
    resting = Weights(
        helpful=[status["id"] for status in view["statuses"] if status["stance"] == "helpful"],
        detrimental=[status["id"] for status in view["statuses"] if status["stance"] == "detrimental"],
    )
    sheet = Folder.in_play(sight.table).sheets[view["id"]]
    return draft, reckon(sight.table, sight.seat, sheet, resting, draft.ruling if draft else {})
