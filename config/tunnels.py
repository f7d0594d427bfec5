"""Serving behind an HTTPS tunnel or proxy, with this machine's own browser still on plain localhost."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect, HttpResponseRedirect
from django.http.request import split_domain_port
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from campaigns.access.links import is_local
from campaigns.errors import BadInput
from campaigns.views.routing import show_refusal
from config.environment import ORIGIN
from config.headers import View

FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto")


def _is_at_localhost(request: HttpRequest) -> bool:
    """The host's name alone doesn't say, since some proxies put their target's in its place."""
    headers = request.headers
    forwarded = any(name in headers for name in FORWARDING) or headers.get("Origin", "").startswith("https:")
    return is_local(f"http://{headers.get('Host', '')}") and not forwarded and not request.is_secure()


def _needs_redirect(request: HttpRequest) -> bool:
    # Without a proxy's word every request looks like plain HTTP, and would be redirected for ever.
    proxied = request.META.get("REMOTE_ADDR") == "127.0.0.1" or "X-Forwarded-For" in request.headers
    unsaid = settings.TUNNEL and proxied and "X-Forwarded-Proto" not in request.headers
    silent = unsaid or not settings.TRUSTED_PROXIES
    return not (silent or request.is_secure() or request.path == "/healthz")


def https_but_for_localhost(get_response: View) -> View:
    def answer(request: HttpRequest) -> HttpResponse:
        if not settings.HTTPS:
            return get_response(request)
        if _is_at_localhost(request):
            response = get_response(request)
            # Safari drops a secure cookie that comes over plain HTTP, even from localhost.
            for cookie in response.cookies.values():
                cookie["secure"] = ""
            return response
        if _needs_redirect(request):
            # A browser keeps a permanent one, and any other name of this machine would stay broken after the tunnel.
            public = split_domain_port(request.headers.get("Host", ""))[0] == settings.PUBLIC_HOST
            redirect = HttpResponsePermanentRedirect if public else HttpResponseRedirect
            return redirect(settings.PUBLIC_URL + request.get_full_path())
        return get_response(request)

    return answer


def _unknown_tunnel(request: HttpRequest) -> str | None:
    """The address of a tunnel through which no form could work. These headers are believed only to explain that."""
    headers = request.headers
    name = (headers.get("X-Forwarded-Host") or headers.get("Host", "")).partition(",")[0].strip().lower()
    address = f"https://{name}"
    posted = headers.get("Origin") == address
    said = headers.get("X-Forwarded-Proto", "").startswith("https") or "proto=https" in headers.get("Forwarded", "")
    if not (posted or said):
        return None
    try:
        own = f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        return address
    if posted:
        return None if address in (own, settings.PUBLIC_URL) else address
    return None if settings.HTTPS or request.is_secure() else address


def explain_unknown_tunnels(get_response: View) -> View:
    def answer(request: HttpRequest) -> HttpResponse:
        # Scripts send no form, and work through any tunnel.
        address = None if request.path.startswith(("/api/", "/healthz")) else _unknown_tunnel(request)
        if address is None:
            return get_response(request)
        if is_local(address) or not ORIGIN.fullmatch(address):
            address = _("https://THE-TUNNELS-ADDRESS")
        if request.headers.get("HX-Request"):
            message = _("Lamplight hasn't been told about this tunnel. Its host should start it again with %(flag)s")
            return show_refusal(request, BadInput(message % {"flag": f"--tunnel {address}"}, code="unknown_tunnel"))
        response = render(request, "unknown_tunnel.html", {"address": address}, status=400)
        add_never_cache_headers(response)
        return response

    return answer
