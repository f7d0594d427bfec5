"""Walks every route as each kind of seat, as a stranger, and as the MC of another campaign."""

import json
import re
from contextlib import contextmanager
from importlib import import_module
from pkgutil import iter_modules

import pytest
from django.db import transaction
from django.test import Client
from django.urls import get_resolver

from campaigns.ids import ID_PATTERN
from campaigns.models import Entry
from campaigns.operations import OPERATIONS
from campaigns.views.routing import PAGE_URLS, button_urls
from tests import routes
from tests.copies import copied_cast
from tests.routes import ANYONE, CASES

for module in iter_modules(routes.__path__):
    import_module(f"tests.routes.{module.name}")

ROOT = "c/<slug:campaign_id>/"
ID = re.compile(f"^{ID_PATTERN}$")


def page_name(pattern):
    return "PAGE " + (pattern.removeprefix(ROOT) if pattern.startswith(ROOT) else f"/{pattern}")


def test_every_route_has_a_case():
    unaccounted = [str(each.pattern) for each in get_resolver().url_patterns if each not in PAGE_URLS]
    assert unaccounted == [f"{ROOT}do/", "api/v1/", "api/schema", "api/docs", "^api/", "words/<slug:language>.js"]
    pages = {page_name(str(each.pattern)) for each in PAGE_URLS}
    assert {route for route, _ in CASES} == pages | {f"{each.method} {each.path}" for each in OPERATIONS}
    assert {(f"{each.method} {each.path}", each.game) for each in OPERATIONS if each.game} <= set(CASES)


def test_no_two_routes_share_a_name():
    for patterns in (PAGE_URLS, button_urls()):
        paths = {(each.name, len(each.pattern.converters)): str(each.pattern) for each in patterns}
        assert {str(each.pattern) for each in patterns} == set(paths.values())


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def fill(path, arguments):
    body = dict(arguments)
    for value in body.values():
        if hasattr(value, "seek"):
            value.seek(0)
    return re.sub(r"\{(\w+)\}|<\w+:(\w+)>", lambda match: str(body.pop(match[1] or match[2])), path), body


def as_form(body):
    flat = {f"{key}.{part}": v for key, value in body.items() if isinstance(value, dict) for part, v in value.items()}
    return flat | {key: value for key, value in body.items() if not isinstance(value, dict)}


def attempts(route, cast, caller, arguments):
    """The answer by each way in: the API and a page's button, or the page."""
    method, _, path = route.partition(" ")
    browser = caller.browser() if caller.token else Client()
    if method == "PAGE":
        path, body = fill(path if path.startswith("/") else cast.root + path, arguments)
        yield "page", lambda: browser.post(path, body["POST"]) if "POST" in body else browser.get(path, body)
        return
    filled, body = fill(path, arguments)
    if method == "GET":
        yield "api", lambda: caller.client.get(f"/api/v1/{filled}", body)
        return
    if any(hasattr(value, "seek") for value in body.values()):
        yield "api", lambda: caller.client.post(f"/api/v1/{filled}", fill(path, arguments)[1])
    else:
        yield "api", lambda: caller.client.generic(method, f"/api/v1/{filled}", json.dumps(body), "application/json")
    operation = next(each for each in OPERATIONS if (each.method, each.path) == (method, path))
    if operation.access == "seat":
        address = f"{cast.root}do/{fill(operation.page_path, arguments)[0]}"
        yield "button", lambda: browser.post(address, as_form(fill(path, arguments)[1]), HTTP_HX_REQUEST="true")


def table_for(case, make=copied_cast):
    return make(case.game, characters=case.game != "power-world")


@pytest.mark.parametrize(("route", "game"), CASES)
def test_each_seat_gets_what_it_should(db, route, game):
    case = CASES[route, game]
    cast, elsewhere = table_for(case), table_for(case)
    arguments, foreign = case.arguments(cast), case.arguments(elsewhere)
    entries = Entry.objects.count()

    for who in ANYONE:
        caller = elsewhere.mc if who == "outsider" else getattr(cast, who)
        for way, attempt in attempts(route, cast, caller, arguments):
            if who == "outsider" and way == "api":
                continue  # A token names its own campaign. Foreign ids are tried below.
            with rolled_back():
                response = attempt()
                told = (who, way, response.status_code, response.getvalue()[:300])
                if who in case.allowed:
                    assert response.status_code in (200, 201, 302), told
                    continue
                if who in ("stranger", "outsider"):
                    assert response.status_code == (401 if way == "api" else 404), told
                else:
                    assert response.status_code in ((403, 404) if case.secret else (403,)), told
                assert Entry.objects.count() == entries

    for name, value in arguments.items():
        if case.allowed and ID.match(str(value[0] if isinstance(value, list) and value else value)):
            for way, attempt in attempts(
                route, cast, getattr(cast, case.allowed[0]), arguments | {name: foreign[name]}
            ):
                with rolled_back():
                    assert attempt().status_code in (400, 404), f"{way} took {name} from another campaign"
