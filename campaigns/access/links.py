"""Links are the only keys.

A token is an id followed by a signature over that id and a nonce. The signature needs the secret key, so the
database alone gives no link away, yet a link can be shown again. A new nonce ends the old link.
"""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from campaigns.access import network
from campaigns.ids import ID_LENGTH
from campaigns.models import Campaign, Seat
from campaigns.queries import fetch_one
from campaigns.routes import route

SIGNATURE_LENGTH = 32  # 128 bits
TOKEN_LENGTH = ID_LENGTH + SIGNATURE_LENGTH
LOOPBACK = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")
# Which of this machine's addresses the browser on it has chosen for links.
ADDRESS_COOKIE = "address"


def _token(purpose: str, row_id: str, nonce: str) -> str:
    signature = salted_hmac(f"lamplight.{purpose}", f"{row_id}:{nonce}", algorithm="sha256").hexdigest()
    return row_id + signature[:SIGNATURE_LENGTH]


def seat_token(seat: Seat) -> str:
    return _token("seat", seat.id, seat.nonce)


def invite_token(campaign: Campaign) -> str:
    return _token("invite", campaign.id, campaign.invite_nonce)


def _well_formed(token: str) -> bool:
    return len(token) == TOKEN_LENGTH and token.isascii() and token.isalnum()


def _alive(campaign: Campaign) -> bool:
    return campaign.expires_at is None or campaign.expires_at > timezone.now()


def still_opens(nonce: str, seat: Seat) -> bool:
    """For a token that was good while the seat had this nonce."""
    return not seat.removed and _alive(seat.campaign) and nonce == seat.nonce


def opens(token: str, seat: Seat) -> bool:
    return still_opens(seat.nonce, seat) and constant_time_compare(token, seat_token(seat))


def seat_for(token: str) -> Seat | None:
    if not _well_formed(token):
        return None
    seat = fetch_one(Seat, related="campaign", id=token[:ID_LENGTH])
    return seat if seat and opens(token, seat) else None


def campaign_for(invite: str) -> Campaign | None:
    if not _well_formed(invite):
        return None
    campaign = Campaign.objects.filter(id=invite[:ID_LENGTH]).first()
    return campaign if campaign and _alive(campaign) and constant_time_compare(invite, invite_token(campaign)) else None


def shared_addresses() -> dict[str, network.Address]:
    """Under `--share`, the ways in which a link could start, the likeliest first."""
    if settings.PUBLIC_URL or not settings.SHARED_PORT:
        return {}
    return {f"http://{each.ip}:{settings.SHARED_PORT}": each for each in network.addresses()}


def address_for(origin: str, cookies: Mapping[str, str]) -> str:
    """The start of a link that works on other devices, even for a browser that is looking at localhost."""
    if not is_local(origin):
        return str(settings.PUBLIC_URL or origin)
    shared = shared_addresses()
    chosen = [start for start, each in shared.items() if each.ip == cookies.get(ADDRESS_COOKIE)]
    return str(next(iter(chosen or shared), settings.PUBLIC_URL or settings.SHARED_URL or origin))


def address(request: HttpRequest) -> str:
    return address_for(f"{request.scheme}://{request.get_host()}", request.COOKIES)


def is_local(origin: str) -> bool:
    return split_domain_port(origin.partition("://")[2])[0] in LOOPBACK


def seat_link(base: str, seat: Seat) -> str:
    return base + route("personal_link", seat_token(seat))


def invite_link(base: str, campaign: Campaign) -> str:
    return base + route("invitation", invite_token(campaign))
