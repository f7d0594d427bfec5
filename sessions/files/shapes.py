"""The types that the code uses, as pydantic checks, with faults put in our own words."""

import dataclasses
import operator
from collections.abc import Sequence
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from django.db.models import Choices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, WrapValidator
from rest_framework import serializers as drf
from typing_extensions import TypedDict, is_typeddict

from campaigns.stored import Empty
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import quoted

# What PostgreSQL's columns hold. SQLite's hold more, and a file must restore on both.
LARGEST_NUMBER, LARGEST_SMALL_NUMBER = 2**31 - 1, 2**15 - 1
# By how the type of pydantic's error begins.
CAUSES = {
    "missing": gettext_lazy("it is missing."),
    "extra_forbidden": gettext_lazy("this Lamplight doesn't know that field. A newer one may."),
    "bool": gettext_lazy("it must be true or false."),
    "int": gettext_lazy("it must be a whole number."),
    "string_type": gettext_lazy("it must be text."),
    "dict": gettext_lazy("it must be a set of fields."),
    "list": gettext_lazy("it must be a list."),
    "date": gettext_lazy("{value} isn't a date in the ISO form, year first."),
    "string_pattern": gettext_lazy("{value} isn't an id."),
    "string_too_long": gettext_lazy("it is longer than the limit of {max_length:,} characters."),
    "string_too_short": gettext_lazy("it can't be empty."),
    "too_": gettext_lazy("it has the wrong number of items."),
    "greater_than_equal": gettext_lazy("it must be at least {ge:,}."),
    "less_than_equal": gettext_lazy("it is beyond the limit of {le:,}."),
    "literal": gettext_lazy("{value} isn't one of: {expected}."),
    "value_error": "{error}",
}


def fields_shape(fields: dict[str, Any], *, closed: bool) -> Any:
    """Before Python 3.12, pydantic takes no TypedDict of `typing`'s."""
    shape = TypedDict("Fields", fields)  # type: ignore[misc]
    shape.__pydantic_config__ = ConfigDict(strict=True, extra="forbid" if closed else "ignore")  # type: ignore[attr-defined]
    return shape


def _for_pydantic(hint: Any) -> Any:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        either = reduce(operator.or_, (_for_pydantic(each) for each in args if each is not Empty))
        unless_empty = WrapValidator(lambda value, check: value == {} or check(value))
        return Annotated[either, unless_empty] if Empty in args else either
    if origin is Annotated and isinstance(limits := args[1], drf.IntegerField):
        return Annotated[int, Field(ge=limits.min_value, le=limits.max_value)]
    if origin is Annotated and isinstance(limits, drf.CharField):
        return Annotated[str, Field(max_length=limits.max_length)]
    if origin is Annotated and isinstance(limits, type):
        return _for_pydantic(limits)
    if origin is NotRequired:
        return _for_pydantic(args[0])
    if origin in (list, Sequence, dict):
        return (dict if origin is dict else list)[tuple(map(_for_pydantic, args))]
    if is_typeddict(hint):
        return _with_keys(hint, hint.__required_keys__, closed=getattr(hint, "__final__", False))
    if dataclasses.is_dataclass(hint):
        needed = [each.name for each in dataclasses.fields(hint) if each.default is each.default_factory]
        return _with_keys(hint, needed, closed=True)
    if isinstance(hint, type) and issubclass(hint, Choices):
        return Literal[tuple(hint.values)]
    return Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)] if hint is int else hint


def _with_keys(shape: Any, needed: Sequence[str], *, closed: bool) -> Any:
    hints = {name: _for_pydantic(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}
    return fields_shape(
        {name: hint if name in needed else NotRequired[hint] for name, hint in hints.items()}, closed=closed
    )


@cache
def adapter_for(hint: Any) -> TypeAdapter[Any]:
    return TypeAdapter(_for_pydantic(hint))


def valid(adapter: TypeAdapter[Any], value: Any, place: str, *, strict: bool | None = True) -> Any:
    try:
        return adapter.validate_python(value, strict=strict)
    except ValidationError as error:
        fault = error.errors()[0]
    for number, step in enumerate(fault["loc"], 1):
        # The other steps name the members of a union.
        if isinstance(value, list) and isinstance(step, int):
            place, value = f"{place}[{step}]", value[step]
        elif isinstance(value, dict) and (step in value or number == len(fault["loc"])):
            place, value = f"{place}.{step!s:.40}", value.get(step)
    cause = next((words for start, words in CAUSES.items() if fault["type"].startswith(start)), _("it is damaged."))
    details = {"value": quoted(str(fault["input"])), **fault.get("ctx", {})}
    if "expected" in details:
        details["expected"] = details["expected"].replace(" or ", ", ").replace("'', ", "").replace("'", "")
    raise ReadError(place, str(cause).format(**details))
