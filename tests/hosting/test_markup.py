"""Markup in every text input of every route comes back as text, on every page and in every export."""

import json
import re
from copy import copy
from html import unescape
from html.parser import HTMLParser
from unittest.mock import patch

import pytest
from django.db import transaction
from django.http import HttpResponse
from django.urls import resolve
from rest_framework.serializers import FileField

from campaigns.games import GAMES
from campaigns.ids import ID_PATTERN
from campaigns.models import Campaign, Entry
from campaigns.operations import OPERATIONS
from campaigns.views.routing import PAGE_URLS
from tests.cast import Caller, Cast
from tests.hosting.inputs import OPERATION_CASES, leaves, put, takes_text
from tests.test_routes import CASES, ROOT, attempts, fill, rolled_back, table_for

# It ends an attribute or a JSON string, quoted either way or not at all, and opens an element.
MARK = "\"' x-m=1 ><x-m>& "
PLAIN_PAGES = [
    route.removeprefix(ROOT)
    for route in (str(each.pattern) for each in PAGE_URLS)
    if route.startswith(ROOT) and route.count("<") == 1 and not route.startswith(f"{ROOT}do/")
]
EXPORTS = {
    each.path
    for each in OPERATIONS
    if each.method == "GET" and not each.path_names and each.answer_type is HttpResponse
}
WITH_TEXT = [
    key
    for key, operation in OPERATION_CASES.items()
    if CASES[key].allowed and operation.method != "GET"
    if any(takes_text(field) for _, field in leaves(operation.body_fields))
    if not any(isinstance(field, FileField) for _, field in leaves(operation.fields))
]


@pytest.fixture(autouse=True)
def marking(db, monkeypatch):
    """The cast put markup before all that they type, and in every text input that they would have left empty."""
    send = Caller.send
    monkeypatch.setattr(Caller, "fills_blanks", True, raising=False)

    def marked(body, places):
        for place in places:
            if Caller.fills_blanks or place[0] in (body or {}):
                body = put(body, place, lambda text: MARK + (text or "x"))
        return body

    def send_marked(caller, method, path, body=None, headers=None):
        def is_taken(places):
            with rolled_back():
                return send(caller, method, path, marked(body, places)).status_code < 300

        route = re.sub(r"<str:(\w+)>", r"{\1}", resolve(f"/api/v1/{path}".partition("?")[0]).route)
        shared = [each for each in OPERATIONS if (each.method, f"api/v1/{each.path}") == (method, route)]
        places = list({at: 0 for each in shared for at, field in leaves(each.body_fields) if takes_text(field)})
        response = send(caller, method, path, body if method == "GET" else marked(body, places), headers)
        if response.status_code >= 400 and method != "GET":
            # Some inputs exclude each other, or must match something.
            taken = []
            for place in places:
                taken += [place] if is_taken([*taken, place]) else []
            response = send(caller, method, path, marked(body, taken), headers)
        # So that the cases still find things by name.
        response.content = response.content.replace(json.dumps(MARK)[1:-1].encode(), b"")
        return response

    monkeypatch.setattr(Caller, "send", send_marked)


def in_context(pattern, text):
    """Each match, with what leads up to it. A pattern that began with that would be tried at every letter."""
    return [text[max(found.start() - 60, 0) : found.end()] for found in re.finditer(pattern, text)]


class Breaches(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = in_context("<x-m|&amp;lt;x-m", html)
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if (
                name in ("x-m", "style")
                or name.startswith(("on", "hx-on"))
                or (name == "hx-vals" and not _is_json(value))
            ):
                self.found.append(self.get_starttag_text())
        if tag == "script" and not {"src", "type"} & dict(attributes).keys():
            self.found.append("an inline script")


def _is_json(text):
    try:
        return json.loads(text) is not None
    except ValueError:
        return False


def checked(response):
    """The answer's text, once it is known to hold no live markup."""
    text, kind = response.getvalue().decode(errors="replace"), response.get("Content-Type", "")
    where = response.request["PATH_INFO"]
    assert response.status_code < 500, where
    if "html" in kind or "svg" in kind:
        assert Breaches(text).found == [], where
    elif "markdown" in kind:
        assert in_context(r"(?<!\\)<x-m", text) == [], where
    elif "json" in kind:
        assert _is_json(text), where
    return text


@pytest.mark.parametrize(
    "html", [f"<p>{MARK}</p>", "<p title=&quot;&#x27; x-m=1 &gt;>", '<b hx-vals=\'{"a": "&quot;"}\'>', "&amp;lt;x-m"]
)
def test_the_check_sees_a_breach(html):
    assert Breaches(html).found


def each_case(keys, game, subtests, check):
    """On one table, put back after each, since making it is most of the work."""
    cases = {route: CASES[route, its_game] for route, its_game in keys if its_game == game}
    cast = table_for(next(iter(cases.values())), Cast)
    for route, case in cases.items():
        with subtests.test(route), rolled_back():
            check(route, case, copy(cast))


def prepared(case, cast):
    """Filling a blank can change what a step does. A case that can't go on from there is set up with them empty."""
    try:
        with transaction.atomic():
            return case.arguments(cast)
    except (AssertionError, LookupError, StopIteration):
        with patch.object(Caller, "fills_blanks", False):
            return case.arguments(cast)


def crawl(caller, waiting, news):
    """Fetches these pages, and what they link to that has one of these ids. Says whether any showed the markup."""
    browser, seen, shown = caller.browser(), set(), False
    while waiting:
        if (address := waiting.pop()) not in seen:
            seen.add(address)
            text = checked(browser.get(address))
            shown |= MARK in unescape(text)
            found = map(unescape, re.findall(r'(?:href|hx-get)="(/c/[^"#]*)', text))
            waiting += [each for each in found if news & set(re.findall(ID_PATTERN, each))]
    return shown


@pytest.mark.parametrize("game", GAMES)
def test_what_a_route_takes_in_is_shown_as_text(game, subtests):
    def check(route, case, cast):
        method, _, path = route.partition(" ")
        path, body = fill(path, prepared(case, cast))
        answer = getattr(cast, case.allowed[0]).call(method, path, body)
        if not Campaign.objects.exists():
            return
        entry = Entry.objects.filter(campaign=cast.campaign).latest("seq")
        news = set(re.findall(ID_PATTERN, f"{path} {entry.touched} {entry.sheet_id} {answer.get('id')}"))
        sheets = [sheet["url"] for sheet in cast.mc.sheets() if any(each in str(sheet) for each in news)]
        assert crawl(cast.mc, [*(cast.root + page for page in PLAIN_PAGES), *sheets], news)
        assert crawl(cast.ana, ["/", cast.ana.get("table")["url"]], set())
        for export in EXPORTS:
            checked(cast.mc.client.get(f"/api/v1/{export}"))

    each_case(WITH_TEXT, game, subtests, check)


@pytest.mark.parametrize("game", GAMES)
def test_every_page_and_export_shows_markup_as_text(game, subtests):
    def check(route, case, cast):
        arguments = prepared(case, cast)
        for who in {"mc", "ana"} & set(case.allowed):
            for _, attempt in attempts(route, cast, getattr(cast, who), arguments):
                with rolled_back():
                    checked(attempt())

    each_case([key for key in CASES if key[0].startswith(("PAGE", "GET"))], game, subtests, check)
