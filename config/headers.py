"""The headers that every answer carries."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def stamp(get_response: View) -> View:
    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A tunnel answers 404 for a laptop that is asleep. By this, a page knows which answers are ours.
        response["X-Lamplight"] = "1"
        # A robots.txt would stop a crawler from reading this, and still let it list a pasted link.
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return answer
