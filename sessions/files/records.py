"""Rows as plain records, and back. It reads the models' own declarations, so a new model needs nothing here."""

import base64
import binascii
import re
from datetime import UTC, date, datetime
from functools import cache
from typing import Any

from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import models

from campaigns.errors import Refusal
from campaigns.ids import ID_LENGTH, ID_PATTERN
from campaigns.models import Campaign, Entry, Row, Seat
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.renaming import Record, Records
from sheets.models import Portrait
from sheets.portraits import reencode

# What travels besides the game's rows: its place in a file, and the columns that go. No nonce and no undo record does.
PLACES: dict[type[models.Model], str] = {Campaign: "campaign", Seat: "seats", Portrait: "portraits", Entry: "log"}
COLUMNS: dict[type[models.Model], str] = {
    Campaign: "id name seq invite_open",
    Seat: "id role name removed",
    Portrait: "id image",
    Entry: "seq seat_id at kind events text secret_text readers detail keywords sheet_id roll_id "
    "undo_by undone strikes",
}
# What PostgreSQL's columns hold. SQLite's hold more, and a file must restore on both.
LARGEST_NUMBER, LARGEST_SMALL_NUMBER = 2**31 - 1, 2**15 - 1
YEARS = range(1900, 9000)
TYPE_WORDS = {bool: "true or false", int: "a whole number", str: "text", dict: "a set of fields", list: "a list"}


@cache
def row_models() -> dict[str, type[Row]]:
    return {model._meta.label_lower: model for model in apps.get_models() if issubclass(model, Row)}


@cache
def columns(model: type[models.Model]) -> dict[str, Any]:
    fields = {field.attname: field for field in model._meta.concrete_fields if field.name != "campaign"}
    return {name: fields[name] for name in COLUMNS[model].split()} if model in COLUMNS else fields


def place_of(model: type[models.Model], index: int) -> str:
    return "campaign" if model is Campaign else f"{PLACES.get(model) or f'rows.{model._meta.label_lower}'}[{index}]"


def records_of(rows: "models.QuerySet[Any]") -> list[Record]:
    model: type[models.Model] = rows.model
    return [{name: _plain(value) for name, value in row.items()} for row in rows.values(*columns(model))]


def _plain(value: Any) -> Any:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else value


def rows_part(records: Records) -> dict[str, list[Record]]:
    return {label: records[model] for label, model in row_models().items() if records.get(model)}


def checked_rows(part: Any) -> Records:
    require(part, dict, "rows")
    if unknown := part.keys() - row_models().keys():
        raise ReadError("rows", f"this Lamplight doesn't know {quoted(min(unknown))}. A newer one may.")
    return {model: checked(model, part[label]) for label, model in row_models().items() if label in part}


def checked(model: type[models.Model], given: Any) -> list[Record]:
    """Records from a stranger, with every value fit for its column. One that is left out takes its default."""
    require(given, list, place_of(model, 0).removesuffix("[0]"))
    fields, records = columns(model), []
    for index, record in enumerate(given):
        place = place_of(model, index)
        require(record, dict, place)
        if unknown := record.keys() - fields.keys():
            raise ReadError(place, f"this Lamplight doesn't know the field {quoted(min(unknown))}. A newer one may.")
        records.append({name: _value(field, record, f"{place}.{name}") for name, field in fields.items()})
    return records


def require(value: Any, kind: type, place: str) -> None:
    if type(value) is not kind:
        raise ReadError(place, f"it must be {TYPE_WORDS[kind]}.")


def _value(field: Any, record: Record, place: str) -> Any:
    if field.attname not in record:
        if field.primary_key or not (field.has_default() or field.blank or field.null):
            raise ReadError(place, "it is missing.")
        return field.get_default()
    value = record[field.attname]
    if value is None and field.null:
        return None
    if isinstance(field, models.JSONField):
        if field.default in (dict, list):
            require(value, field.default, place)
        elif value is None:
            raise ReadError(place, "it can't be null.")
        return value
    if isinstance(field, models.BooleanField):
        require(value, bool, place)
        return value
    if isinstance(field, models.IntegerField):
        require(value, int, place)
        most = LARGEST_SMALL_NUMBER if isinstance(field, models.SmallIntegerField) else LARGEST_NUMBER
        if abs(value) > most:
            raise ReadError(place, f"it is beyond the limit of {most:,}.")
        return _valid(field, value, place)
    require(value, str, place)
    if isinstance(field, models.BinaryField):
        return _picture(value, place)
    if isinstance(field, models.DateField):
        return _moment(field, value, place)
    if isinstance(field, models.ForeignKey) or field.max_length == ID_LENGTH:
        if not re.fullmatch(ID_PATTERN, value) and (value or not field.blank):
            raise ReadError(place, f"{quoted(value)} isn't an id.")
        return value
    if field.max_length and len(value) > field.max_length:
        raise ReadError(place, f"it is longer than the limit of {field.max_length:,} characters.")
    return _valid(field, value, place)


def _valid(field: Any, value: Any, place: str) -> Any:
    if field.choices and not (value == "" and field.blank) and value not in (choices := dict(field.flatchoices)):
        raise ReadError(place, f"{quoted(str(value))} isn't one of: {', '.join(map(str, choices))}.")
    try:
        field.run_validators(value)
    except ValidationError as error:
        raise ReadError(place, error.messages[0]) from None
    return value


def _moment(field: Any, text: str, place: str) -> date:
    try:
        moment = (datetime if isinstance(field, models.DateTimeField) else date).fromisoformat(text)
    except ValueError:
        raise ReadError(place, f"{quoted(text)} isn't a date in the ISO form, year first.") from None
    if isinstance(moment, datetime):
        if moment.year not in YEARS:
            raise ReadError(place, f"the year must be from {YEARS[0]} to {YEARS[-1]}.")
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return moment


def _picture(text: str, place: str) -> bytes:
    try:
        return reencode(base64.b64decode(text, validate=True))
    except (binascii.Error, ValueError):
        raise ReadError(place, "it isn't a picture in base64.") from None
    except Refusal as refusal:
        raise ReadError(place, refusal.message) from None
