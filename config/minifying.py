"""Our scripts and styles are written to be read, and sent without their comments and spaces."""

from collections.abc import Callable
from posixpath import dirname

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from rcssmin import cssmin
from rjsmin import jsmin

View = Callable[[HttpRequest], HttpResponseBase]

MINIFIERS = {f"{settings.STATIC_URL}js": jsmin, f"{settings.STATIC_URL}css": cssmin}


def minify(get_response: View) -> View:
    """On the way out, so that there is no build step."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        minifier = MINIFIERS.get(dirname(request.path))
        if minifier and response.status_code == 200 and isinstance(response, StreamingHttpResponse):
            response.streaming_content = [minifier(response.getvalue())]
            del response["Content-Length"]
        return response

    return answer
