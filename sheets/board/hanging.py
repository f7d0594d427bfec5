"""Where cards hang. None of it is logged, since that would bury the story."""

from typing import Annotated, TypedDict

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.history.changes import Change, model_of
from campaigns.operations import operation
from campaigns.operations.act import LAST_CHECKS, Act
from campaigns.operations.inputs import Id, between
from sheets.board.cards import CardView, cards_of
from sheets.board.reading import spots_of
from sheets.models import Case, Finding, Handout, Involvement, Lead, Sheet, Spot
from sheets.models.board import WALL_HEIGHT, WALL_WIDTH

X = Annotated[int, between(0, WALL_WIDTH)]
Y = Annotated[int, between(0, WALL_HEIGHT)]


class Moved(TypedDict):
    id: str
    x: int
    y: int


def board_of(case: Case | None) -> str:
    return case.id if case else ""


def find_card(sight: Sight, board: str, card_id: str) -> CardView:
    if card := cards_of(sight, board).get(card_id):
        return card
    raise NotFound(_("That card isn't on this board. It may have been taken down."))


def settle(public: Sight, board: str) -> None:
    """Store the spots that new cards have been given, so that no later card can shift them."""
    Spot.objects.bulk_create(
        Spot(campaign=public.campaign, board=board, card=card_id, x=spot.x, y=min(spot.y, WALL_HEIGHT))
        for card_id, spot in spots_of(public, board).items()
        if not spot.at
    )


def hang_at(act: Act, board: str, card_id: str, x: int, y: int, *, private: bool) -> None:
    where = {"x": x, "y": y, "shared": not private, "moved_at": timezone.now()}
    Spot.objects.update_or_create(where, campaign=act.campaign, board=board, card=card_id)


@operation("POST cards/{card}/move")
def move_card(act: Act, *, card: Id, x: X, y: Y, case: Case | None = None) -> Moved:
    """Hang any card of this `case`'s board elsewhere; with no `case`, of the campaign's own. It leaves no log entry."""
    sight, board = Sight.of(act.seat), board_of(case)
    private = find_card(sight, board, card)["private"]
    settle(sight.public, board)
    hang_at(act, board, card, x, y, private=private)
    return Moved(id=card, x=x, y=y)


def _may_bring_a_card(change: Change) -> bool:
    model, after = model_of(change), change["after"] or {}
    if model in (Sheet, Handout):
        shown = after.get("hidden") is False and after.get("kind") != "danger"
        return shown or bool(after.get("heard_of") or (change["before"] and after.get("case_id")))
    return bool(after) and model in (Involvement, Lead, Case, Finding)


def settle_open_cases(act: Act) -> None:
    if any(map(_may_bring_a_card, act.changes.as_list())):
        public = Sight.of(act.seat).public
        for case in public.table.rows(Case, state="open"):
            settle(public, case.id)


LAST_CHECKS.append(settle_open_cases)
