"""Schemathesis against our own OpenAPI description. Each request meets a real table, as it stood before the last."""

import os

import pytest
import requests
import schemathesis
from django.test import Client
from hypothesis import Phase, given, settings, strategies
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.hosting.inputs import OPERATION_CASES, leaves, takes_id
from tests.test_routes import CASES, rolled_back, table_for

pytestmark = pytest.mark.fuzzes
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "12"))


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(Client().get("/api/schema").json())


def sent(client, made):
    """Through Django's test client, so that the request can be rolled back."""
    options = made.as_transport_kwargs(base_url="http://testserver")
    request = requests.Request(**{name: value for name, value in options.items() if name != "cookies"}).prepare()
    kind, body = request.headers.get("Content-Type", ""), request.body or b""
    got = client.generic(request.method, request.path_url, body, kind)
    headers = {name: [value] for name, value in got.items()}
    return schemathesis.Response(got.status_code, headers, got.getvalue(), request, elapsed=0, verify=False)


@pytest.mark.parametrize(("route", "game"), [key for key in OPERATION_CASES if CASES[key].allowed])
def test_no_request_breaks_the_server_or_its_description(db, schema, route, game):
    case, operation = CASES[route, game], OPERATION_CASES[route, game]
    cast = table_for(case)
    real = {name: value for name, value in case.arguments(cast).items() if not hasattr(value, "seek")}
    ids = {place[0] for place, field in leaves(operation.body_fields) if takes_id(field)}
    described = schema[f"/api/v1/{operation.path}"][operation.method]
    # A download is described as a file, even when it holds JSON.
    download = "*/*" in str(described.definition.raw["responses"])
    checks = [not_a_server_error] if download else [not_a_server_error, response_schema_conformance]
    modes = [described.as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(strategies.one_of(modes))
    def check(made):
        made.path_parameters = {name: real[name] for name in operation.path_names}
        bodies = [made.body]
        if isinstance(made.body, dict):
            # A made-up id is refused at the door. With real ones, and then one odd value at a time, it gets further.
            sound = {name: value for name, value in real.items() if name in operation.body_fields}
            odd = {name: value for name, value in made.body.items() if name not in ids}
            bodies += [sound | odd, *(sound | {name: odd[name]} for name in odd if name in operation.body_fields)]
        for made.body in bodies:
            with rolled_back():
                response = sent(getattr(cast, case.allowed[0]).client, made)
            made.validate_response(response, checks=checks)

    check()
