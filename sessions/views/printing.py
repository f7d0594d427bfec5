"""A sheet on paper. A game may bring its own template for the sheets that are played."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.views.routing import seat_page
from sheets.models import Sheet
from sheets.selectors.notes import notes_on
from sheets.selectors.sheets import sheet_by_id
from sheets.selectors.values import SheetView
from sheets.views.sheet import player_of
from sheets.views.stage import laid_out


@seat_page("sheet/<slug:sheet_id>/print")
def print_sheet(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] in Sheet.OF_THE_MC:
        return render_in(
            request, sight, "print/danger.html", sheet=view, moves=_moves(sight, view), written=notes_on(sight, view)
        )
    # Paper gets passed round, so whoever prints it, it holds only what the whole table may see.
    table = sight.public
    view = sheet_by_id(table, sheet_id)
    values = sight.campaign.game.print_values(table, view) or {}
    template = values.get("template", "print/character.html")
    return render_in(
        request, sight, template, sheet=view, player=player_of(sight, view), written=notes_on(table, view), **values
    )


def _moves(sight: Sight, view: SheetView) -> list[dict[str, Any]]:
    """Named rules first, as a stat block has them."""
    moves = [*view.get("moves", []), *view.get("handouts", [])]
    return laid_out(
        sight, view, sorted(moves, key=lambda move: (move["kind"] != "custom", move["kind"] != "soft", move["kind"]))
    )
