"""The routes of pages, and those that their buttons post to."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.template.loader import render_to_string
from django.urls import URLPattern, URLResolver, include, path
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from campaigns.access import links
from campaigns.access.cookies import seat_in, sign_in
from campaigns.access.visibility import Sight
from campaigns.database import plain_failures, snapshot
from campaigns.errors import NotFound, NotYours, Refusal
from campaigns.games import Feature
from campaigns.models import Seat
from campaigns.operations import OPERATIONS, Operation, dispatch
from campaigns.operations.api import django_route, refusal_response
from campaigns.own_words import words_of

View = Callable[..., HttpResponse]
Upkeep = Callable[[Seat], None]
UNDER_A_CAMPAIGN = "c/<slug:campaign_id>/"
PAGE_URLS: list[URLPattern] = []


def show_refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return refusal_response(refusal)
    page = render_to_string("refusal.html", {"message": refusal.message}, request)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def _guarded(methods: tuple[str, ...], view: View) -> View:
    @require_http_methods(list(methods))
    @wraps(view)
    def answer(request: HttpRequest, **in_path: Any) -> HttpResponse:
        try:
            with plain_failures():
                response = view(request, **in_path)
        except Refusal as refusal:
            response = show_refusal(request, refusal)
        if not response.has_header("Cache-Control"):
            patch_cache_control(response, no_store=True)
        return response

    return answer


def open_page(route: str, *, methods: tuple[str, ...] = ("GET", "HEAD")) -> Callable[[View], View]:
    """Serve a view that needs no seat. Its route takes its name."""

    def publish(view: View) -> View:
        PAGE_URLS.append(path(route, _guarded(methods, view), name=view.__name__))
        return view

    return publish


NO_SEAT = gettext_lazy(
    "This browser has no seat at that table. Open your personal link, or ask for an invite. "
    "If you were seated until now, your link has been replaced or your seat removed: ask whoever runs the game."
)


def _seated(
    view: View, mc_only: bool = False, game: str = "", feature: Feature | None = None, first: Upkeep | None = None
) -> View:
    @wraps(view)
    def seated(request: HttpRequest, campaign_id: str, **in_path: Any) -> HttpResponse:
        seat = seat_in(request.COOKIES, campaign_id)
        if seat is None:
            raise NotFound(NO_SEAT)
        if not seat.campaign.game.offers(game, feature):
            raise NotFound(_("That page isn't part of {name}.").format(name=seat.campaign.game.name))
        if mc_only and not seat.sees_secrets:
            raise NotYours(
                _("Secrets are hidden just now. Show them again first.")
                if seat.is_mc
                else _("Only the {mc} can open that.").format(mc=seat.campaign.game.mc)
            )
        seat.address = links.address(request)
        if first:
            first(seat)
        with words_of(seat.campaign.game_key), nullcontext() if request.method == "POST" else snapshot():
            return view(request, Sight.of(seat), **in_path)

    return seated


def seat_page(
    route: str,
    *,
    methods: tuple[str, ...] = ("GET", "HEAD"),
    mc_only: bool = False,
    game: str = "",
    feature: Feature | None = None,
    first: Upkeep | None = None,
) -> Callable[[View], View]:
    """Serve a view under a campaign's root. It takes the request and the `Sight` of this browser's seat.

    `first` is upkeep that may write, and so runs before the snapshot that the view reads from.
    """

    def publish(view: View) -> View:
        open_page(UNDER_A_CAMPAIGN + route, methods=methods)(_seated(view, mc_only, game, feature, first))
        return view

    return publish


def _button_view(operations: list[Operation]) -> View:
    def press(request: HttpRequest, sight: Sight, **in_path: str) -> HttpResponse:
        operation = dispatch.choose(operations, sight.seat)
        form: QueryDict = request.POST
        if request.FILES:
            form = form.copy()
            form.update(request.FILES)  # type: ignore[arg-type]
        key = request.headers.get("Idempotency-Key", "")
        # A second try may differ from the first, whose own effects have changed the page. It is the same intent.
        if "X-Retry" in request.headers and (earlier := dispatch.earlier_answer(sight.seat, key)):
            return JsonResponse(earlier)
        response = JsonResponse(dispatch.perform(operation, sight.seat, in_path, form, key, dispatch.page_answer))
        if operation.kind == "seats" and (seat := Seat.objects.filter(id=sight.seat.id, removed=False).first()):
            # The browser that replaces its own link keeps its seat.
            sign_in(request, response, seat)
        return response

    return press


@seat_page("receipts/<str:key>")
def receipt(request: HttpRequest, sight: Sight, key: str) -> HttpResponse:
    """Tells a page that lost an answer whether its write arrived."""
    return JsonResponse({"answer": dispatch.earlier_answer(sight.seat, key)})


def in_groups(patterns: list[URLPattern]) -> list[URLResolver]:
    """The same routes under their first words, since Django tries each in turn and there are hundreds."""
    groups: dict[str, list[URLPattern]] = defaultdict(list)
    for each in patterns:
        word, slash, rest = str(each.pattern).partition("/")
        groups[word + slash].append(path(rest, each.callback, name=each.name))
    # The things that have the most routes are also the most used.
    return [path(start, include(groups[start])) for start in sorted(groups, key=lambda start: -len(groups[start]))]


def button_urls() -> list[URLPattern]:
    """Operations that share a path share a view, and each gives the path its own name."""
    routes: dict[str, list[Operation]] = defaultdict(list)
    for operation in OPERATIONS:
        if operation.access == "seat":
            routes[operation.page_path].append(operation)
    return [
        path(django_route(route), _guarded(("POST",), _seated(_button_view(routes[route]))), name=each.service.__name__)
        for route in sorted(routes, key=lambda route: route.count("{"))
        for each in routes[route]
    ]
