"""The dialogs for spending Clues and Juice."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotYours
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.juice import FOR_NEW_THINGS, IMPROVEMENTS, SPECIALS
from moves.city_of_mist.rules.stacking import TOP_TIER
from sheets.models import Batch, Sheet
from sheets.selectors.sheets import batch_view, in_play


@seat_page("spend/<slug:batch_id>", game=GAME)
def spend_dialog(request: HttpRequest, sight: Sight, batch_id: str) -> HttpResponse:
    batch = sight.find(Batch, _("That batch is all spent."), id=batch_id)
    if not batch.sheet.editable_by(sight.seat):
        raise NotYours(_("That is {who}'s to spend.").format(who=batch.sheet.name))
    sheets = [
        {
            "id": view["id"],
            "kind": view["kind"],
            "name": view["name"],
            "statuses": view["statuses"],
            "tags": view["story_tags"]
            + [tag for theme in view["themes"] for tag in theme["tags"] if tag["kind"] == "power" and not tag["burnt"]],
        }
        for view in sorted(
            in_play(sight), key=lambda view: (view["id"] != batch.sheet_id, view["kind"] not in Sheet.EXTRAS)
        )
    ]
    return render_in(
        request,
        sight,
        f"city_of_mist/spending.html#{batch.kind}",
        batch=batch_view(sight, batch),
        spender=batch.sheet_id,
        sheets=sheets,
        improvements=[(key, worded(text)) for key, text in IMPROVEMENTS.items()],
        specials=[(key, worded(text)) for key, text in SPECIALS.items()],
        for_new_things=FOR_NEW_THINGS,
        any_status=any(sheet["statuses"] for sheet in sheets),
        tiers=range(1, min(batch.amount, TOP_TIER) + 1),
    )
