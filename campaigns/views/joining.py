"""The ways in: the home page, an invite and a personal link. A GET here never changes anything on the server."""

from collections.abc import Callable
from typing import TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from campaigns import games
from campaigns.access import host_password, links, rates
from campaigns.access.cookies import SEAT_COOKIE, seat_in, sign_in
from campaigns.errors import NotFound
from campaigns.ids import ID_LENGTH
from campaigns.models import Seat
from campaigns.services.seating import create_campaign, join
from campaigns.views.forms import GET_OR_POST, CampaignForm, JoinForm, ServiceForm, UnlockForm
from campaigns.views.routing import open_page


class Played(TypedDict):
    name: str
    portrait: str | None


# Each gives, by a seat's id, the character that it plays. The sheets lie above this app.
CHARACTERS: list[Callable[[list[Seat]], dict[str, Played]]] = []


def _held_seats(request: HttpRequest) -> tuple[list[Seat], list[str]]:
    """This browser's seats, newest campaign first, and the cookies that no longer open one."""
    tokens = {name: token for name, token in request.COOKIES.items() if name.startswith(SEAT_COOKIE)}
    found = Seat.objects.select_related("campaign").filter(
        id__in=[t[:ID_LENGTH] for t in tokens.values() if t.isascii() and t.isalnum()]
    )
    seats = [s for s in found.order_by("-campaign_id") if links.opens(tokens.get(SEAT_COOKIE + s.campaign_id, ""), s)]
    # Servers on other ports of this machine share the cookies, so only a seat that is known here counts as dead.
    return seats, [SEAT_COOKIE + seat.campaign_id for seat in found if seat not in seats]


@open_page("", methods=GET_OR_POST)
def home(request: HttpRequest) -> HttpResponse:
    form = CampaignForm.of(request)
    if mc := form.submit_open(create_campaign, request):
        return sign_in(request, redirect(mc.campaign.url("people") + "?new"), mc)
    return _home_page(request, UnlockForm() if host_password.is_locked(request) else form)


@open_page("unlock", methods=GET_OR_POST)
def unlock(request: HttpRequest) -> HttpResponse:
    if not host_password.is_locked(request):
        return redirect("home")
    form = UnlockForm.of(request)
    return host_password.unlock(request, redirect("home")) if form.opens(request) else _home_page(request, form)


def _home_page(request: HttpRequest, form: ServiceForm) -> HttpResponse:
    seats, dead = _held_seats(request)
    played = {seat_id: each for find in CHARACTERS for seat_id, each in find(seats).items()}
    tables = [
        {
            "root": seat.campaign.root,
            "name": seat.campaign.name,
            "game": seat.campaign.game_name,
            "seat": seat.name,
            "character": played.get(seat.id),
            "since": seat.campaign.created_at,
            "demo": bool(seat.campaign.expires_at),
        }
        for seat in sorted(seats, key=lambda seat: bool(seat.campaign.expires_at))
    ]
    context = {"form": form, "tables": tables, "games": games.GAMES.values(), "locked": isinstance(form, UnlockForm)}
    response = render(request, "campaigns/home.html", context, status=form.status)
    for name in dead:
        response.delete_cookie(name)
    return response


@open_page("join/<str:invite>", methods=GET_OR_POST)
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    campaign = links.campaign_for(invite)
    if campaign is None:
        raise rates.wrong_link(
            request, NotFound(_("That invite is incomplete, or has been replaced. Ask for a new one."))
        )
    form = JoinForm.of(request)
    if seat := form.submit_open(join, request, invite=invite, unless_taken=True):
        return sign_in(request, redirect(campaign.root), seat)
    held = seat_in(request.COOKIES, campaign.id)
    context = {
        "form": form,
        "campaign_name": campaign.name,
        "game": campaign.game,
        "open": campaign.invite_open,
        "held": held and held.role != "spectator" and {"name": held.name, "root": campaign.root},
    }
    return render(request, "campaigns/join.html", context, status=form.status)


@open_page("s/<str:token>", methods=GET_OR_POST)
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    seat = links.seat_for(token)
    if seat is None:
        message = _("That link is incomplete, or has been replaced. Whoever runs the table can send you a new one.")
        raise rates.wrong_link(request, NotFound(message))
    held = seat_in(request.COOKIES, seat.campaign_id)
    if held and held.id != seat.id and request.method != "POST":
        campaign = seat.campaign
        names = {"held": held.name, "new": seat.name, "campaign_name": campaign.name, "held_is_mc": held.is_mc}
        return render(request, "campaigns/change_seat.html", names | {"back": campaign.root, "game": campaign.game})
    return sign_in(request, redirect(seat.campaign.root), seat)
