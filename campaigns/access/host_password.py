"""The optional password for creating campaigns. A browser gives it once; a script sends it in a header."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from campaigns.access import rates
from campaigns.errors import NotYours

HEADER = "X-Host-Password"
COOKIE = "host"
COOKIE_SECONDS = 30 * 24 * 3600


def _salt() -> str:
    """A new password ends the cookies that the old one gave."""
    return salted_hmac("lamplight.host", settings.HOST_PASSWORD, algorithm="sha256").hexdigest()


def is_locked(request: HttpRequest) -> bool:
    if not settings.HOST_PASSWORD:
        return False
    return not request.get_signed_cookie(COOKIE, default=None, salt=_salt(), max_age=COOKIE_SECONDS)


def is_right(request: HttpRequest, password: str | bytes) -> bool:
    # Counted before it is compared, or a guesser who is over the limit would still learn which guess was right.
    rates.PASSWORDS.count(rates.caller(request))
    if right := constant_time_compare(password, settings.HOST_PASSWORD):
        rates.PASSWORDS.forgive(rates.caller(request))
    return right


def unlock(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    secure = request.is_secure() or settings.CSRF_COOKIE_SECURE
    response.set_signed_cookie(
        COOKIE, "open", salt=_salt(), max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure
    )
    return response


def require(request: HttpRequest) -> None:
    if not settings.HOST_PASSWORD:
        return
    # The API has no CSRF check, so no cookie counts there.
    if request.path.startswith("/api/"):
        # WSGI gives a header's bytes as Latin-1.
        given = request.headers.get(HEADER, "").encode("latin-1")
        if not given or not is_right(request, given):
            raise NotYours(
                _("Creating a campaign here takes the host's password, in {header}.").format(header=HEADER),
                code="host_password",
            )
    elif is_locked(request):
        raise NotYours(
            _("Creating a campaign here takes the host's password. Give it on the home page first."),
            code="host_password",
        )
