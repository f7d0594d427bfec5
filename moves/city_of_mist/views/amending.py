"""The dialog for amending a roll."""

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from moves.city_of_mist import GAME
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.record import record_of
from moves.city_of_mist.services.amending import preview_amendment
from moves.city_of_mist.views.roller import MoveButton, move_button, move_buttons
from moves.models import Roll
from moves.tags.selectors.drafts import targets
from moves.tags.views.amending import amendable, candidates, show_preview


def _moves_for(sight: Sight, roll: Roll) -> list[MoveButton]:
    """A move that has no button in the roll bar must still be on the list, or amending would change it unasked."""
    moves, rolled = move_buttons(sight), rulebook.move_of(roll)
    return moves if any(move["key"] == rolled.key for move in moves) else [move_button(rolled), *moves]


@seat_page("roll/<slug:roll_id>/amend", game=GAME)
def amend_dialog(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    roll = amendable(sight, roll_id)
    return render_in(
        request,
        sight,
        "city_of_mist/amend.html",
        id=roll.id,
        picks=roll.picks,
        rolled=roll.result["rolled"],
        moves=_moves_for(sight, roll),
        targets=targets(sight, roll.sheet_id),
        candidates=candidates(sight, roll, record_of(roll).get("pieces", {})),
        faced_nothing=rulebook.move_of(roll).faces_a_status and not roll.result.get("faced"),
    )


@seat_page("roll/<slug:roll_id>/amend/preview", methods=("POST",), game=GAME)
def amend_preview(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    return show_preview(request, sight, roll_id, preview_amendment, "city_of_mist/roller.html#rolled")
