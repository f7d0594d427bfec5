"""The dialogs for spending Clues and Juice, and the case board."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, kept
from campaigns.errors import NotFound, NotYours
from campaigns.live.regions import Region, fills, live_page, render_in, render_live
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.paging import Asked, Pager
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.juice import FOR_NEW_THINGS, IMPROVEMENTS, SPECIALS
from moves.city_of_mist.rules.stacking import TOP_TIER
from moves.city_of_mist.services.clues import FindingView, read_case_board
from sheets.models import Batch, Finding
from sheets.selectors.sheets import batch_view, in_play

live_page("board", "city_of_mist/board.html", "prompts findings board_pager")
FINDINGS_ON_A_PAGE = 30
MENU.append(MenuItem(gettext_lazy("Case board"), "case_board", "pin", order=30, game=GAME))


@seat_page("spend/<slug:batch_id>", game=GAME)
def spend_dialog(request: HttpRequest, sight: Sight, batch_id: str) -> HttpResponse:
    batch = next(iter(sight.rows(Batch, id=batch_id)), None)
    if batch is None:
        raise NotFound(_("That batch is all spent."))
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
        for view in sorted(in_play(sight), key=lambda view: (view["id"] != batch.sheet_id, view["kind"] != "danger"))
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


@seat_page("board", game=GAME)
def case_board(request: HttpRequest, sight: Sight) -> HttpResponse:
    asked = Asked.by(request)
    return render_live(request, sight, "board", asked.subject, search=asked.search)


@kept
def _board_page(sight: Sight, subject: str) -> tuple[list[FindingView], Pager]:
    asked = Asked.in_subject(subject)
    return asked.of(read_case_board(sight, search=asked.search)["findings"], FINDINGS_ON_A_PAGE)


@fills("board_pager")
def board_pager(sight: Sight, subject: str) -> Iterator[Region]:
    yield Region(sight, "pager", "campaigns/pager.html", pager=_board_page(sight, subject)[1], searchable=True)


@fills("findings")
def findings(sight: Sight, subject: str) -> Iterator[Region]:
    readers = {finding.id: finding.readers for finding in sight.rows(Finding)}
    for view in _board_page(sight, subject)[0]:
        edit = sight.seat.is_mc or sight.seat.id in readers[view["id"]]
        yield Region(sight, f"finding-{view['id']}", "city_of_mist/board.html#finding", finding=view, edit=edit)
