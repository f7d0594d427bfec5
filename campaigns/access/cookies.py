"""How a browser holds its seats: one cookie for each campaign."""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.access import links
from campaigns.models import Seat

SEAT_COOKIE = "seat_"
VEIL_COOKIE = "veiled"
# The longest that browsers keep a cookie.
COOKIE_SECONDS = 400 * 24 * 3600


def seat_in(cookies: Mapping[str, str], campaign_id: str) -> Seat | None:
    seat = links.seat_for(cookies.get(SEAT_COOKIE + campaign_id, ""))
    if seat is None or seat.campaign_id != campaign_id:
        return None
    seat.veiled = seat.is_mc and cookies.get(VEIL_COOKIE) == campaign_id
    return seat


def sign_in(request: HttpRequest, response: HttpResponse, seat: Seat) -> HttpResponse:
    ends = seat.campaign.expires_at
    response.set_cookie(
        SEAT_COOKIE + seat.campaign_id,
        links.seat_token(seat),
        max_age=int((ends - timezone.now()).total_seconds()) if ends else COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure() or settings.CSRF_COOKIE_SECURE,
    )
    return response
