"""A service's signature is its input schema.

Each keyword parameter becomes a DRF field, so pages, the API and the OpenAPI description can't disagree. A parameter
typed as a row takes an id, which is looked up in the acting seat's campaign and sight.
"""

import inspect
import re
import types
from collections.abc import Callable, Mapping
from copy import copy, deepcopy
from datetime import date
from functools import cache
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from django.core.files.uploadedfile import UploadedFile
from django.db import models
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers as drf

from campaigns.errors import BadInput
from campaigns.models import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Row

MOST_ITEMS = 200
Field = drf.Field[Any, Any, Any, Any]


def tidy(text: str, *, lines: bool) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip() if lines else " ".join(text.split())


class Words(drf.CharField):
    """Text with a limit. Too much is refused, never cut."""

    def __init__(self, max_length: int, *, lines: bool = False, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)
        self.lines = lines

    def to_internal_value(self, data: Any) -> str:
        text = tidy(super().to_internal_value(data), lines=self.lines)
        if self.max_length and len(text) > self.max_length:
            message = _("This holds at most {most:,} characters, and has {count:,}.")
            raise drf.ValidationError(message.format(most=self.max_length, count=len(text)))
        return text


class Reference(drf.CharField):
    """The id of a row."""

    def __init__(self, model: type[Row], **kwargs: Any) -> None:
        super().__init__(max_length=100, help_text=f"The id of a {model._meta.verbose_name}.", **kwargs)
        self.model = model

    def run_validation(self, data: Any = drf.empty) -> Any:
        row_id = super().run_validation(data)
        return row_id and self.context["find"](self.model, row_id)


def between(least: int, most: int) -> drf.IntegerField:
    wanted = format_lazy(gettext_lazy("Give a whole number from {least:,} to {most:,}."), least=least, most=most)
    messages: dict[str, Any] = dict.fromkeys(("invalid", "min_value", "max_value"), wanted)
    return drf.IntegerField(min_value=least, max_value=most, error_messages=messages)


Name = Annotated[str, Words(NAME_LENGTH)]
OptionalName = Annotated[str, Words(NAME_LENGTH, allow_blank=True)]
Line = Annotated[str, Words(LINE_LENGTH, allow_blank=True)]
Text = Annotated[str, Words(TEXT_LENGTH, lines=True, allow_blank=True)]
# An id that the service looks up itself.
Id = Annotated[str, Words(100)]
Count = Annotated[int, between(0, 2**31 - 1)]


def _field(hint: Any, **options: Any) -> Field:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        (inner,) = (arg for arg in args if arg is not type(None))
        return _field(inner, allow_null=True, **options)
    if origin is NotRequired:
        return _field(args[0], **options)
    if origin is Annotated:
        return type(args[1])(*args[1]._args, **args[1]._kwargs | options)
    if origin is Literal:
        return drf.ChoiceField(args, **options)
    if origin is list:
        return drf.ListField(child=_field(args[0]), max_length=MOST_ITEMS, **options)
    if origin is dict:
        return drf.DictField(child=_field(args[1]), **options)
    if is_typeddict(hint):
        return _nested(hint)(**options)
    if issubclass(hint, Row):
        return Reference(hint, **options)
    if issubclass(hint, models.TextChoices):
        return drf.ChoiceField(hint.values, **options)
    plain: dict[type, Callable[..., Field]] = {bool: drf.BooleanField, date: drf.DateField, UploadedFile: drf.FileField}
    return plain[hint](**options)


@cache
def _nested(shape: Any) -> type[drf.Serializer[Any]]:
    return serializer_of(shape.__name__, fields_of_dict(shape))


def fields_of_dict(shape: Any) -> dict[str, Field]:
    hints = get_type_hints(shape, include_extras=True)
    return {name: _field(hint, required=name in shape.__required_keys__) for name, hint in hints.items()}


def fields_of_service(service: Callable[..., Any]) -> dict[str, Field]:
    hints = get_type_hints(service, include_extras=True)
    return {
        name: _field(hints[name], required=parameter.default is parameter.empty)
        for name, parameter in inspect.signature(service).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }


def fields_of_model(model: type[Row], names: list[str]) -> dict[str, Field]:
    """Optional inputs for these columns, with the model's own limits."""
    meta = type("Meta", (), {"model": model, "fields": names})
    fields: dict[str, Field] = {}
    for name, field in type("Columns", (drf.ModelSerializer,), {"Meta": meta})().get_fields().items():
        if isinstance(field, drf.CharField):
            lines = isinstance(model._meta.get_field(name), models.TextField)
            field = Words(field.max_length or TEXT_LENGTH, lines=lines, allow_blank=field.allow_blank)
        fields[name] = type(field)(*field._args, **field._kwargs | {"required": False})
    return fields


def serializer_of(name: str, fields: dict[str, Field]) -> type[drf.Serializer[Any]]:
    # Declared through `get_fields`, because inputs such as `source` or `data` would shadow a serializer's own.
    return type(name, (drf.Serializer,), {"get_fields": lambda self: deepcopy(fields)})


def from_form(form: QueryDict, fields: Mapping[str, Field]) -> dict[str, Any]:
    """A form's values in the shape that JSON would have. `a.b=c` nests, and an empty choice is no choice."""
    data: dict[str, Any] = {}
    for key in form:
        name, _, part = key.partition(".")
        field, value = fields.get(name), form[key]
        if part:
            if isinstance(nested := data.setdefault(name, {}), dict):
                nested[part] = value
        elif isinstance(field, drf.ListField) or getattr(field, "repeats", False):
            data[name] = [item for item in form.getlist(key) if item != ""]
        elif value == "" and field and field.allow_null and not getattr(field, "allow_blank", False):
            data[name] = None
        elif value != "" or isinstance(field, Words) or getattr(field, "allow_blank", False):
            data[name] = value
    return data


class _Input(drf.Serializer[Any]):
    wanted: dict[str, Field]

    def get_fields(self) -> dict[str, Field]:
        # A deep copy makes a field anew, which only one that holds others needs.
        return {
            name: (copy if isinstance(field, drf.CharField) else deepcopy)(field) for name, field in self.wanted.items()
        }


def validate(fields: dict[str, Field], data: Any, find: Callable[..., Row] | None = None) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise BadInput(_("The body must be a JSON object."))
    serializer = _Input(data=data, context={"find": find})
    # Copying a field is most of the work, so those that are optional and absent are left out.
    serializer.wanted = {name: field for name, field in fields.items() if field.required or name in data}
    if serializer.is_valid():
        return dict(serializer.validated_data)
    problems = _flatten(serializer.errors)
    name, (message, *_others) = next(iter(problems.items()))
    # A place in a flat list, as in `dice.0`, means something only to a program, which has `fields`.
    label = re.sub(r"^(\w+)\.\d+$", r"\1", name).replace("_", " ").capitalize()
    raise BadInput(_("{field}: {problem}").format(field=_(label), problem=message), fields=problems)


def _flatten(errors: Any, path: str = "") -> dict[str, list[str]]:
    if isinstance(errors, list) and all(isinstance(error, str) for error in errors):
        return {path: [str(error) for error in errors]} if errors else {}
    parts = errors.items() if isinstance(errors, Mapping) else enumerate(errors)
    return {k: v for key, part in parts for k, v in _flatten(part, f"{path}.{key}".lstrip(".")).items()}
