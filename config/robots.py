from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def no_index(get_response: View) -> View:
    """A header, since a robots.txt would stop a crawler from reading this, and still let it list a pasted link."""

    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return answer
