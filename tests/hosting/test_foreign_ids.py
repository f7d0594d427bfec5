"""The walk over the routes swaps the ids that a case sends. This fills every other input that takes one."""

import pytest
from django.apps import apps

from campaigns.models import Row, Seat
from tests.hosting.inputs import OPERATION_CASES, leaves, put, takes_id
from tests.test_routes import CASES, attempts, rolled_back, table_for

USUAL = ("seat", "sheet", "tag", "status", "prompt")
WITH_IDS = [
    key
    for key, operation in OPERATION_CASES.items()
    if CASES[key].allowed and any(takes_id(field) for _, field in leaves(operation.body_fields))
]


@pytest.mark.parametrize(("route", "game"), WITH_IDS)
def test_an_id_from_another_campaign_is_refused(db, route, game):
    case = CASES[route, game]
    cast, elsewhere = table_for(case), table_for(case)
    arguments = case.arguments(cast)
    case.arguments(elsewhere)
    # A demo has a row of most kinds.
    cast.stranger.post("demo", game=game)
    models = [model for model in apps.get_models() if issubclass(model, Row | Seat)]
    rows = {model: model.objects.exclude(campaign=cast.campaign).last() for model in models}

    for place, field in leaves(OPERATION_CASES[route, game].body_fields):
        # An input that the service looks up itself doesn't say what it names.
        likely = [model for model in models if model._meta.model_name in (*USUAL, *place)]
        wanted = [field.model] if hasattr(field, "model") else likely
        for row in filter(None, map(rows.get, wanted)) if takes_id(field) else ():
            swapped = put(arguments, place, lambda _, row=row: row.id)
            _, attempt = next(attempts(route, cast, getattr(cast, case.allowed[0]), swapped))
            with rolled_back():
                assert attempt().status_code in (400, 404, 409), f"{place} took a foreign {type(row).__name__}"
