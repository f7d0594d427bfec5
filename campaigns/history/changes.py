"""The record that undo works from: each row's fields before and after, as JSON."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import date
from functools import cache
from typing import Any, TypedDict

from django.apps import apps

from campaigns.bulk import Insert, cascade, delete
from campaigns.models import Row

Fields = dict[str, Any]
RowKey = tuple[type[Row], str]
PLAIN = {str, int, bool, type(None)}


class Change(TypedDict):
    model: str
    id: str
    # None before: the row was made. None after: it was deleted.
    before: Fields | None
    after: Fields | None


def model_of(change: Change) -> type[Row]:
    return apps.get_model(change["model"])


@cache
def _columns(model: type[Row]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in ("id", "campaign")]


def fields_of(row: Row, names: list[str] | None = None) -> Fields:
    """The named fields, or all but the row's identity, in the form that JSON gives back."""
    values = {name: getattr(row, name) for name in (_columns(type(row)) if names is None else names)}
    for name, value in values.items():
        if type(value) not in PLAIN:
            values[name] = value.isoformat() if isinstance(value, date) else deepcopy(value)
    return values


def _ids_by_model(keys: Iterable[RowKey]) -> dict[type[Row], list[str]]:
    ids: dict[type[Row], list[str]] = {}
    for model, row_id in dict.fromkeys(keys):
        ids.setdefault(model, []).append(row_id)
    return ids


def rows_by_id(keys: Iterable[RowKey]) -> dict[str, Row]:
    """Those of these rows that exist. An import's thousands take a few queries."""
    found = (model._default_manager.in_bulk(ids) for model, ids in _ids_by_model(keys).items())
    return {row_id: row for rows in found for row_id, row in rows.items()}


def dependants(rows: Sequence[Row]) -> list[RowKey]:
    """These rows, and every row that would be deleted with them."""
    return [(model, key) for model, keys in cascade(rows).items() if issubclass(model, Row) for key in keys]


def with_dependants(*rows: Row) -> list[Row]:
    return list(rows_by_id(dependants(rows)).values())


def erase(changes: "Changes", rows: Sequence[Row], *, just_read: bool = False) -> None:
    """Delete rows and all that hangs from them, on the record. The caller's objects keep their ids."""
    doomed, known = cascade(rows), {row.id: row for row in rows if just_read}
    unread = ((model, key) for model in doomed if issubclass(model, Row) for key in doomed[model] if key not in known)
    for row in (known | rows_by_id(unread)).values():
        changes.record(row, fields_of(row), None)
    delete(doomed)


class Changes:
    """One change for each row, however often an act touches it."""

    def __init__(self) -> None:
        self._by_id: dict[str, Change] = {}

    def record(self, row: Row, before: Fields | None, after: Fields | None) -> None:
        if earlier := self._by_id.get(row.id):
            before = None if earlier["before"] is None else (before or {}) | earlier["before"]
            if after is not None:
                after = (earlier["after"] or {}) | after
        self._by_id[row.id] = Change(model=row._meta.label_lower, id=row.id, before=before, after=after)

    def as_list(self) -> list[Change]:
        return [
            change for change in self._by_id.values() if change["before"] is not None or change["after"] is not None
        ]


class NewRows:
    """Many rows to make at once. All but the writing is done here, which needs no lock."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._records = [(row, fields_of(row)) for row in rows]
        models = dict.fromkeys(map(type, rows))
        self._inserts = [Insert(model, (vars(row) for row in rows if type(row) is model)) for model in models]

    def insert(self, changes: Changes) -> None:
        for insert in self._inserts:
            insert.run()
        for row, fields in self._records:
            row._state.adding, row._state.db = False, "default"
            changes.record(row, None, fields)
