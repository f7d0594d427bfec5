"""The headers that every answer carries, its language among them."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

View = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


def stamp(get_response: View) -> View:
    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A tunnel answers 404 for a laptop that is asleep. By this, a page knows which answers are ours.
        response["X-Lamplight"] = "1"
        # A robots.txt would stop a crawler from reading this, and still let it list a pasted link.
        response["X-Robots-Tag"] = "noindex, nofollow"
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        return response

    return answer


def in_their_language(get_response: View) -> View:
    """Most of what Django's `LocaleMiddleware` does is to look for a language in the path, and no route has one."""

    def answer(request: HttpRequest) -> HttpResponse:
        translation.activate(language := translation.get_language_from_request(request))
        response = get_response(request)
        patch_vary_headers(response, ["Accept-Language"])
        response.headers.setdefault("Content-Language", language)
        return response

    return answer
