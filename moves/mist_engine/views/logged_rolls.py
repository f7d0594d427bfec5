"""A roll in the log, and the dialog for amending it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.templatetags.controls import register
from campaigns.views.routing import seat_page
from moves.mist_engine import ENGINE
from moves.mist_engine.rules.rolling import AT_CAMP
from moves.mist_engine.services.rolls import preview_action
from moves.mist_engine.views.roller import move_buttons, settings_of
from moves.tags.selectors.terms import worded_terms
from moves.tags.views.amending import amendable, candidates, show_preview


# Django imports every app's `templatetags`, so a library there would bring the game in unasked.
@register.simple_tag
def action_words(detail: dict[str, Any]) -> dict[str, Any]:
    return {"move": _(detail.get("move_name", "")), "terms": worded_terms(detail.get("terms", []))}


@seat_page("action/<slug:roll_id>/amend", feature=ENGINE)
def amend_action_dialog(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    roll = amendable(sight, roll_id)
    lent = {loan["tag"] for loan in roll.ruling.get("help", {}).values()}
    offered = [each for each in candidates(sight, roll, roll.result["record"]["pieces"]) if each["id"] not in lent]
    return render_in(
        request,
        sight,
        "mist_engine/amend.html",
        id=roll.id,
        picks=roll.picks | {"might": roll.ruling.get("might") or roll.picks.get("might")},
        moves=move_buttons(sight, camping=roll.picks["move"] in AT_CAMP),
        candidates=offered,
        **settings_of(sight),
    )


@seat_page("action/<slug:roll_id>/amend/preview", methods=("POST",), feature=ENGINE)
def amend_action_preview(request: HttpRequest, sight: Sight, roll_id: str) -> HttpResponse:
    return show_preview(request, sight, roll_id, preview_action, "mist_engine/rolled.html#rolled")
