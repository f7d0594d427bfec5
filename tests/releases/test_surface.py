"""Nothing that a release offered has gone."""

import inspect
import json
import re
from pkgutil import resolve_name

import pytest
from django.urls import is_valid_path

from tests.releases.pinned import surface_of
from tests.releases.promises import Promises
from tests.releases.seats import fetch
from tests.running import CHECKOUT


def test_the_api_keeps_every_route_operation_id_and_field(release, server):
    then, now = json.loads(release.read("openapi.json.xz")), json.loads(fetch(server, "/api/schema").content)
    assert list(Promises(then).broken_by(Promises(now))) == []


def thing(*, route="/things", called="add_thing", field="name", required=(), **more):
    fields = {field: {"type": "string", "maxLength": 9, "enum": ["a", "b"]} | more}
    body = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Thing"}}}}
    paths = {route: {"post": {"operationId": called, "requestBody": body, "responses": {"201": body}}}}
    return Promises(
        {"paths": paths, "components": {"schemas": {"Thing": {"properties": fields, "required": required}}}}
    )


@pytest.mark.parametrize(
    "change",
    [
        {"route": "/items"},
        {"called": "add_item"},
        {"field": "title"},
        {"required": ["name"]},
        {"type": "integer"},
        {"maxLength": 8},
        {"enum": ["a"]},
    ],
    ids=str,
)
def test_a_break_in_the_api_is_noticed(change):
    assert list(thing().broken_by(thing(**change)))
    assert not list(thing().broken_by(thing(maxLength=10, enum=["a", "b", "c"])))


def test_every_page_and_button_keeps_its_address(release):
    def resolves(route):
        return is_valid_path("/" + re.sub(r"<[^>]+>", "1" * 18, route))

    assert [route for route in release.surface["pages"] if not resolves(route)] == []
    # A route that took everything would make that check empty.
    assert not any(map(resolves, ("no-such-page", "c/<id>/no-such-page", "c/<id>/do/no-such-button")))


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return surface_of(CHECKOUT, tmp_path_factory.mktemp("unused"))


@pytest.mark.parametrize("kind", ["commands", "scripts", "settings", "script_variables"])
def test_every_command_flag_and_setting_is_kept(release, today, kind):
    assert set(release.surface[kind]) - set(today[kind]) == set()


def test_every_offered_name_can_be_imported(release):
    names = [f"{module}:{name}" for module, names in release.surface["imports"].items() for name in names]
    missing = []
    for name in (*release.surface["imports"], *names, *release.surface["entry_points"]):
        try:
            resolve_name(name)
        except (ImportError, AttributeError):
            missing.append(name)
    assert missing == []


def takes(function, parameters):
    """Whether it can still be called by place and by name, with all of these and with the fewest."""
    signature = inspect.signature(function)
    for given in (parameters, [each for each in parameters if each[2] == "required"]):
        for by_place in (("POSITIONAL_ONLY",), ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")):
            places = [name for name, kind, _ in given if kind in by_place]
            try:
                signature.bind(*places, **{name: name for name, kind, _ in given if kind not in by_place})
            except TypeError:
                return False
    ordered = [(place, name) for place, (name, kind, _) in enumerate(parameters) if kind == "POSITIONAL_OR_KEYWORD"]
    return set(ordered) <= set(enumerate(signature.parameters))


def test_every_offered_function_and_class_takes_what_it_took(release):
    signatures = json.loads(release.read("signatures.json"))
    changed = [name for name, then in signatures.items() if not takes(resolve_name(name), [*map(str.split, then)])]
    assert changed == []
