from django.http import HttpRequest, HttpResponse

from config.robots import View


def sign(get_response: View) -> View:
    """A tunnel answers 404 for a laptop that is asleep. By this header, a page knows which answers are ours."""

    def answer(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["X-Lamplight"] = "1"
        return response

    return answer
