"""Finds the inputs of an operation, however deep they lie, and puts values in them."""

from copy import deepcopy

from rest_framework import serializers as drf

from campaigns.games import GAMES
from campaigns.operations import OPERATIONS
from campaigns.operations.inputs import Reference, Words
from tests.test_routes import CASES

# The route cases of the API, each with its operation.
OPERATION_CASES = {
    (route, game): next(
        each for each in OPERATIONS if f"{each.method} {each.path}" == route and each.is_for(GAMES[game])
    )
    for route, game in CASES
    if not route.startswith("PAGE")
}


def leaves(fields, place=()):
    """Each single input, with the way to it. A list is entered at its first item."""
    for name, field in fields.items():
        if isinstance(field, drf.ListField):
            yield from leaves({0: field.child}, (*place, name))
        elif isinstance(field, drf.Serializer):
            yield from leaves(field.get_fields(), (*place, name))
        else:
            yield (*place, name), field


def takes_id(field):
    """An `Id` is told from other text by its length. Some name a move or an option, and not a row."""
    return isinstance(field, Reference) or (isinstance(field, Words) and field.max_length == 100)


def takes_text(field):
    return isinstance(field, drf.CharField) and not takes_id(field)


def put(body, place, change):
    """A copy of the body in which `change` has been applied at that place, which is made if it is missing."""
    if not place:
        return change(body)
    step, *rest = place
    if step == 0:
        first, *others = body or [None]
        return [put(first, rest, change), *deepcopy(others)]
    return (body or {}) | {step: put((body or {}).get(step), rest, change)}
