"""Where each seat lands, the list of characters, and the demo."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.cookies import sign_in
from campaigns.access.visibility import Sight
from campaigns.errors import NotFound, NotYours
from campaigns.live.regions import Region, fills, live_page, render_live
from campaigns.models import Seat
from campaigns.operations import dispatch, operation_of
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.joining import CHARACTERS, Played
from campaigns.views.routing import open_page, seat_page
from sessions.services.table import create_demo, main_page
from sessions.views.screen import render_screen
from sheets.models import Sheet
from sheets.selectors.sheets import of_kind
from sheets.views.sheet import only, player_of

live_page("lobby", "sessions/lobby.html", "prompts series drafts_in_hand cast ready_made retired")
MENU.append(MenuItem(gettext_lazy("Everyone's sheets"), "lobby", "contact", order=10))


@seat_page("")
def main(request: HttpRequest, sight: Sight) -> HttpResponse:
    game = sight.campaign.game
    if sight.seat.is_mc:
        return render_live(request, sight, game.dashboard)
    if not sight.seat.is_player:
        return render_screen(request, sight)
    url = main_page(sight)
    return redirect(sight.campaign.url("lobby") if url == sight.campaign.root else url)


def characters_of(seats: list[Seat]) -> dict[str, Played]:
    """For the home page. As in `main_page`, a player's newest counts."""
    players = [seat for seat in seats if seat.is_player]
    sheets = Sheet.objects.filter(owner__in=players, kind__in=Sheet.PLAYABLE, in_library=False, ended=False)
    return {
        str(sheet.owner_id): Played(
            name=sheet.shown_name,
            portrait=sheet.portrait_url,
        )
        for sheet in sheets.order_by("id")
        if sheet.audience() is None
    }


CHARACTERS.append(characters_of)


@seat_page("lobby")
def lobby(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(
        request, sight, "lobby", newcomer=sight.seat.is_player and main_page(sight) == sight.campaign.root
    )


@fills("cast")
def cast(sight: Sight, subject: str) -> Iterator[Region]:
    seat = sight.seat
    players = [{"id": s.id, "name": s.name} for s in sight.table.seats.values() if s.is_player]
    for view in sorted(of_kind(sight, *Sheet.PLAYABLE), key=lambda view: bool(view["owner"])):
        yield Region(
            sight,
            f"cast-{view['id']}",
            "sessions/lobby.html#member",
            sheet=only(view, "id url name mythos logos owner portrait"),
            player=player_of(sight, view),
            claim=seat.is_player and not view["owner"],
            mine=view["owner"] == seat.id,
            manage=seat.is_mc,
            players=players if seat.is_mc else [],
        )


@fills("retired")
def retired(sight: Sight, subject: str) -> Iterator[Region]:
    if sheets := sight.rows(Sheet, kind__in=Sheet.PLAYABLE, ended=True):
        listed = [
            {"url": each.url, "name": each.name, "epilogue": Truncator(each.epilogue).chars(140)} for each in sheets
        ]
        yield Region(sight, "retired-cast", "sessions/lobby.html#retired", sheets=listed)


@open_page("demo", methods=("POST",))
def demo(request: HttpRequest) -> HttpResponse:
    game = {"game": request.POST["game"]} if request.POST.get("game") else {}
    seat = dispatch.perform_open(operation_of(create_demo), request, game, request.POST.get("intent", ""))
    if request.POST.get("sit") == "player":
        seat = seat.campaign.seats.filter(role="player").earliest("id")
    return sign_in(request, redirect(seat.campaign.root), seat)


@seat_page("sit/<slug:seat_id>", methods=("POST",))
def change_chair(request: HttpRequest, sight: Sight, seat_id: str) -> HttpResponse:
    if not sight.campaign.expires_at or sight.seat.role == "spectator":
        raise NotYours(_("Only at a demo table can you take someone else's seat."))
    seat = sight.table.seats.get(seat_id)
    if seat is None or seat.removed:
        raise NotFound(_("That seat isn't at this table."))
    return sign_in(request, redirect(sight.campaign.root), seat)
