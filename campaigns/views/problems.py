"""Health, and Django's own failures in the shape of ours."""

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.errors import BadInput, NotFound, NotYours, Refusal
from campaigns.operations.api import refusal_response
from campaigns.views.routing import open_page, show_refusal


class Broken(Refusal):
    status = 500
    code = "server_error"


@open_page("healthz")
def health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


def _show(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refusal_response(refusal) if request.path.startswith("/api/") else show_refusal(request, refusal)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _show(request, NotYours(_("That form came from another site, or cookies are off. Reload and try again.")))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _show(
        request, BadInput(_("That request is malformed, too large, or for an address that isn't this server's."))
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _show(request, NotFound(_("There is nothing at this address. If it was a link, part of it may be missing.")))


def server_error(request: HttpRequest) -> HttpResponse:
    return _show(
        request, Broken(_("Something broke on the server, and nothing was changed. The host's log says what."))
    )
