"""Seats and links."""

from collections.abc import Iterator
from functools import lru_cache

import segno
from django.http import HttpRequest, HttpResponse

from campaigns.access import links
from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.live.regions import Region, fills, live_page, render_in, render_live
from campaigns.services.seating import read_seats
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.routing import seat_page

live_page("people", "campaigns/people.html", "summons invite my_seat seats cast")
MENU.append(MenuItem("People and links", "people", "users", order=20, roles=("mc", "player")))


@lru_cache(maxsize=64)
def qr_code(link: str) -> str:
    return str(segno.make(link, error="m").svg_data_uri(scale=4, border=3, light="#fff"))


@seat_page("people")
def people(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_live(request, sight, "people", new="new" in request.GET, restored="restored" in request.GET)


@fills("invite")
def invite(sight: Sight, subject: str) -> Iterator[Region]:
    seating = read_seats(sight)
    if link := seating["invite_link"]:
        values = {"link": link, "qr": qr_code(link), "open": seating["invite_open"]}
        local = links.is_local(sight.seat.address)
        yield Region(sight, "invite", "campaigns/people.html#invite", local=local, **values)


@fills("my_seat")
def my_seat(sight: Sight, subject: str) -> Iterator[Region]:
    me = next(seat for seat in read_seats(sight)["seats"] if seat["id"] == sight.seat.id)
    if me["link"] and me["role"] != "spectator":
        yield Region(sight, "my-seat", "campaigns/people.html#mine", seat=me, edit=True)


@fills("seats")
def seats(sight: Sight, subject: str) -> Iterator[Region]:
    others = [seat for seat in read_seats(sight)["seats"] if seat["id"] != sight.seat.id]
    others.sort(key=lambda seat: seat["role"] == "spectator")
    yield Region(sight, "seats", "campaigns/people.html#seats", seats=others, manage=sight.seat.sees_secrets)


@seat_page("people/<slug:seat_id>")
def link_dialog(request: HttpRequest, sight: Sight, seat_id: str) -> HttpResponse:
    seat = next((seat for seat in read_seats(sight)["seats"] if seat["id"] == seat_id), None)
    if seat is None or not seat["link"]:
        raise NotFound("That link isn't yours to see.")
    return render_in(request, sight, "campaigns/people.html#link", seat=seat, qr=qr_code(seat["link"]))
